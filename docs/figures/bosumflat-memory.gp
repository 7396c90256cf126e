# Written by digitlab. Edit a copy of this script to change the figure.
# gnuplot bosumflat-memory.gp draws it again, beside the original.
reset
set encoding utf8
data = 'bosumflat-memory.dat'

set terminal svg size 1280,720 dynamic noenhanced font 'sans-serif,10' background '#FFFFFF' rounded
set output 'bosumflat-memory-redrawn.svg'
unset key
set clip two
set lmargin at screen 0.1078
set rmargin at screen 0.7671
set tmargin at screen 0.8139
set bmargin at screen 0.1444
set border 1 lc rgb '#888888' lw 1.5
set label 'bosumflat at N = 5,000: time against memory' at screen 0.0219, 0.9472 left front font 'sans-serif Bold,30' textcolor rgb '#111111'
set label 'Lower is faster, and further left is leaner.' at screen 0.0219, 0.8958 left front font 'sans-serif,20' textcolor rgb '#555555'
set label 'AMD EPYC (AVX2), g++ 12.2.0 -O3 -DNDEBUG; a full run' at screen 0.0219, 0.0278 left front font 'sans-serif,15' textcolor rgb '#6B6B6B'
set logscale x
set xrange [30761.8:5.27228e+08]
set xtics nomirror scale 0 ('' 100000, '' 1e+06, '' 1e+07, '' 1e+08)
set grid xtics back lt 1 lc rgb '#E4E4E4' lw 1
set label '100 kB' at screen 0.1875, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '1 MB' at screen 0.3432, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '10 MB' at screen 0.4990, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '100 MB' at screen 0.6547, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label 'peak heap memory, the answer included' at screen 0.4374, 0.0722 center front font 'sans-serif,20' textcolor rgb '#555555'
set arrow from first 2e+06, graph 0 to first 2e+06, graph 1 nohead back lc rgb '#666666' lw 2 dt 2
set label 'the contest’s limit, 2 MB' at screen 0.3901, 0.8347 center front font 'sans-serif,17' textcolor rgb '#555555'
set logscale y
set yrange [5.52809e-05:0.0928001]
set ytics nomirror scale 0 ('' 0.0001, '' 0.001, '' 0.01)
set grid ytics back lt 1 lc rgb '#E4E4E4' lw 1
set label '100 µs' at screen 0.0999, 0.1979 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '1 ms' at screen 0.0999, 0.4055 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '10 ms' at screen 0.0999, 0.6130 right front font 'sans-serif,19' textcolor rgb '#444444'
set label 'time for one input' at screen 0.0281, 0.4792 center rotate by 90 font 'sans-serif,20' textcolor rgb '#555555'
set arrow from screen 0.2103, 0.1634 to screen 0.7515, 0.1634 nohead back lw 1.2 dt 3 lc rgb '#009E73'
set arrow from screen 0.7515, 0.1634 to screen 0.7859, 0.1847 nohead back lw 1.2 dt 3 lc rgb '#009E73'
set label '' at screen 0.7937, 0.1847 front point lc rgb '#009E73' pt 9 ps 2 lw 2.5
set label 'wide-tree' at screen 0.8078, 0.1847 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '68.2 µs, 140 kB' at screen 0.8078, 0.1542 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.2273, 0.2827 to screen 0.7515, 0.2827 nohead back lw 1.2 dt 3 lc rgb '#332288'
set arrow from screen 0.7515, 0.2827 to screen 0.7859, 0.2548 nohead back lw 1.2 dt 3 lc rgb '#332288'
set label '' at screen 0.7937, 0.2548 front point lc rgb '#332288' pt 15 ps 2 lw 2.5
set label 'counting-fenwick' at screen 0.8078, 0.2548 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '256 µs, 180 kB' at screen 0.8078, 0.2243 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.1264, 0.3691 to screen 0.7515, 0.3691 nohead back lw 1.2 dt 3 lc rgb '#CC79A7'
set arrow from screen 0.7515, 0.3691 to screen 0.7859, 0.3243 nohead back lw 1.2 dt 3 lc rgb '#CC79A7'
set label '' at screen 0.7937, 0.3243 front point lc rgb '#CC79A7' pt 13 ps 2 lw 2.5
set label 'pairs-simd' at screen 0.8078, 0.3243 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '668 µs, 40.5 kB' at screen 0.8078, 0.2937 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.2103, 0.3708 to screen 0.7515, 0.3708 nohead back lw 1.2 dt 3 lc rgb '#0072B2'
set arrow from screen 0.7515, 0.3708 to screen 0.7859, 0.3937 nohead back lw 1.2 dt 3 lc rgb '#0072B2'
set label '' at screen 0.7937, 0.3937 front point lc rgb '#0072B2' pt 5 ps 2 lw 2.5
set label 'sort-fenwick' at screen 0.8078, 0.3937 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '681 µs, 140 kB' at screen 0.8078, 0.3631 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.2273, 0.4625 to screen 0.7515, 0.4625 nohead back lw 1.2 dt 3 lc rgb '#E69F00'
set arrow from screen 0.7515, 0.4625 to screen 0.7859, 0.4631 nohead back lw 1.2 dt 3 lc rgb '#E69F00'
set label '' at screen 0.7937, 0.4631 front point lc rgb '#E69F00' pt 11 ps 2 lw 2.5
set label 'merge-count' at screen 0.8078, 0.4631 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '1.88 ms, 180 kB' at screen 0.8078, 0.4326 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.1769, 0.5362 to screen 0.7515, 0.5362 nohead back lw 1.2 dt 3 lc rgb '#D55E00'
set arrow from screen 0.7515, 0.5362 to screen 0.7859, 0.5326 nohead back lw 1.2 dt 3 lc rgb '#D55E00'
set label '' at screen 0.7937, 0.5326 front point lc rgb '#D55E00' pt 7 ps 2 lw 2.5
set label 'pairs' at screen 0.8078, 0.5326 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '4.26 ms, 85.6 kB' at screen 0.8078, 0.5020 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.2234, 0.5494 to screen 0.7515, 0.5494 nohead back lw 1.2 dt 3 lc rgb '#222222'
set arrow from screen 0.7515, 0.5494 to screen 0.7859, 0.6020 nohead back lw 1.2 dt 3 lc rgb '#222222'
set label '' at screen 0.7937, 0.6020 front point lc rgb '#222222' pt 4 ps 2 lw 2.5
set label 'histogram-sweep' at screen 0.8078, 0.6020 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '4.93 ms, 170 kB' at screen 0.8078, 0.5715 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.7485, 0.7949 to screen 0.7515, 0.7949 nohead back lw 1.2 dt 3 lc rgb '#56B4E9'
set arrow from screen 0.7515, 0.7949 to screen 0.7859, 0.7949 nohead back lw 1.2 dt 3 lc rgb '#56B4E9'
set label '' at screen 0.7937, 0.7949 front point lc rgb '#56B4E9' pt 6 ps 2 lw 2.5
set label 'prefix-grid' at screen 0.8078, 0.7949 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '75.2 ms, 400 MB' at screen 0.8078, 0.7644 left front font 'sans-serif,17' textcolor rgb '#555555'
plot \
  data index 0 using 1:2 with points lc rgb '#009E73' pt 9 ps 2.6 lw 2.5, \
  data index 1 using 1:2 with points lc rgb '#332288' pt 15 ps 2.6 lw 2.5, \
  data index 2 using 1:2 with points lc rgb '#CC79A7' pt 13 ps 2.6 lw 2.5, \
  data index 3 using 1:2 with points lc rgb '#0072B2' pt 5 ps 2.6 lw 2.5, \
  data index 4 using 1:2 with points lc rgb '#E69F00' pt 11 ps 2.6 lw 2.5, \
  data index 5 using 1:2 with points lc rgb '#D55E00' pt 7 ps 2.6 lw 2.5, \
  data index 6 using 1:2 with points lc rgb '#222222' pt 4 ps 2.6 lw 2.5, \
  data index 7 using 1:2 with points lc rgb '#56B4E9' pt 6 ps 2.6 lw 2.5

set terminal pngcairo size 1280,720 noenhanced font 'sans-serif,20' background '#FFFFFF' rounded \
  fontscale 0.75 pointscale 1.2 dashlength 0.8
set output 'bosumflat-memory-redrawn.png'
replot
unset output

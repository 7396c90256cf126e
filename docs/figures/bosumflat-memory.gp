# Written by digitlab. Edit a copy of this script to change the figure.
# gnuplot bosumflat-memory.gp draws it again, beside the original.
reset
set encoding utf8
data = 'bosumflat-memory.dat'

set terminal svg size 1280,720 dynamic noenhanced font 'sans-serif,10' background '#FFFFFF' rounded
set output 'bosumflat-memory-redrawn.svg'
unset key
set clip two
set lmargin at screen 0.1132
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
set label '100 kB' at screen 0.1923, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '1 MB' at screen 0.3468, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '10 MB' at screen 0.5012, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '100 MB' at screen 0.6556, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label 'peak heap memory, the answer included' at screen 0.4402, 0.0722 center front font 'sans-serif,20' textcolor rgb '#555555'
set arrow from first 2e+06, graph 0 to first 2e+06, graph 1 nohead back lc rgb '#666666' lw 2 dt 2
set label 'the contest’s limit, 2 MB' at screen 0.3932, 0.8347 center front font 'sans-serif,17' textcolor rgb '#555555'
set logscale y
set yrange [5.62772e-05:0.108398]
set ytics nomirror scale 0 ('' 0.0001, '' 0.001, '' 0.01, '' 0.1)
set grid ytics back lt 1 lc rgb '#E4E4E4' lw 1
set label '100 µs' at screen 0.1054, 0.1953 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '1 ms' at screen 0.1054, 0.3991 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '10 ms' at screen 0.1054, 0.6029 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '100 ms' at screen 0.1054, 0.8068 right front font 'sans-serif,19' textcolor rgb '#444444'
set label 'time for one input' at screen 0.0281, 0.4792 center rotate by 90 font 'sans-serif,20' textcolor rgb '#555555'
set arrow from screen 0.2149, 0.1634 to screen 0.7515, 0.1634 nohead back lw 1.2 dt 3 lc rgb '#009E73'
set arrow from screen 0.7515, 0.1634 to screen 0.7859, 0.1847 nohead back lw 1.2 dt 3 lc rgb '#009E73'
set label '' at screen 0.7937, 0.1847 front point lc rgb '#009E73' pt 9 ps 2 lw 2.5
set label 'wide-tree' at screen 0.8078, 0.1847 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '69.7 µs, 140 kB' at screen 0.8078, 0.1542 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.2318, 0.2802 to screen 0.7515, 0.2802 nohead back lw 1.2 dt 3 lc rgb '#332288'
set arrow from screen 0.7515, 0.2802 to screen 0.7859, 0.2542 nohead back lw 1.2 dt 3 lc rgb '#332288'
set label '' at screen 0.7937, 0.2542 front point lc rgb '#332288' pt 15 ps 2 lw 2.5
set label 'counting-fenwick' at screen 0.8078, 0.2542 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '261 µs, 180 kB' at screen 0.8078, 0.2236 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.1318, 0.3668 to screen 0.7515, 0.3668 nohead back lw 1.2 dt 3 lc rgb '#CC79A7'
set arrow from screen 0.7515, 0.3668 to screen 0.7859, 0.3236 nohead back lw 1.2 dt 3 lc rgb '#CC79A7'
set label '' at screen 0.7937, 0.3236 front point lc rgb '#CC79A7' pt 13 ps 2 lw 2.5
set label 'pairs-simd' at screen 0.8078, 0.3236 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '694 µs, 40.5 kB' at screen 0.8078, 0.2931 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.2149, 0.3703 to screen 0.7515, 0.3703 nohead back lw 1.2 dt 3 lc rgb '#0072B2'
set arrow from screen 0.7515, 0.3703 to screen 0.7859, 0.3931 nohead back lw 1.2 dt 3 lc rgb '#0072B2'
set label '' at screen 0.7937, 0.3931 front point lc rgb '#0072B2' pt 5 ps 2 lw 2.5
set label 'sort-fenwick' at screen 0.8078, 0.3931 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '722 µs, 140 kB' at screen 0.8078, 0.3625 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.2318, 0.4589 to screen 0.7515, 0.4589 nohead back lw 1.2 dt 3 lc rgb '#E69F00'
set arrow from screen 0.7515, 0.4589 to screen 0.7859, 0.4625 nohead back lw 1.2 dt 3 lc rgb '#E69F00'
set label '' at screen 0.7937, 0.4625 front point lc rgb '#E69F00' pt 11 ps 2 lw 2.5
set label 'merge-count' at screen 0.8078, 0.4625 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '1.97 ms, 180 kB' at screen 0.8078, 0.4319 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.1819, 0.5303 to screen 0.7515, 0.5303 nohead back lw 1.2 dt 3 lc rgb '#D55E00'
set arrow from screen 0.7515, 0.5303 to screen 0.7859, 0.5319 nohead back lw 1.2 dt 3 lc rgb '#D55E00'
set label '' at screen 0.7937, 0.5319 front point lc rgb '#D55E00' pt 7 ps 2 lw 2.5
set label 'pairs' at screen 0.8078, 0.5319 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '4.40 ms, 85.6 kB' at screen 0.8078, 0.5014 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.2280, 0.5444 to screen 0.7515, 0.5444 nohead back lw 1.2 dt 3 lc rgb '#222222'
set arrow from screen 0.7515, 0.5444 to screen 0.7859, 0.6014 nohead back lw 1.2 dt 3 lc rgb '#222222'
set label '' at screen 0.7937, 0.6014 front point lc rgb '#222222' pt 4 ps 2 lw 2.5
set label 'histogram-sweep' at screen 0.8078, 0.6014 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '5.16 ms, 170 kB' at screen 0.8078, 0.5708 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.7486, 0.7949 to screen 0.7515, 0.7949 nohead back lw 1.2 dt 3 lc rgb '#56B4E9'
set arrow from screen 0.7515, 0.7949 to screen 0.7859, 0.7949 nohead back lw 1.2 dt 3 lc rgb '#56B4E9'
set label '' at screen 0.7937, 0.7949 front point lc rgb '#56B4E9' pt 6 ps 2 lw 2.5
set label 'prefix-grid' at screen 0.8078, 0.7949 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '87.5 ms, 400 MB' at screen 0.8078, 0.7644 left front font 'sans-serif,17' textcolor rgb '#555555'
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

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
set label 'AMD EPYC (AVX-512), g++ 12.2.0 -O3 -DNDEBUG; a full run' at screen 0.0219, 0.0278 left front font 'sans-serif,15' textcolor rgb '#6B6B6B'
set logscale x
set xrange [31162:5.27029e+08]
set xtics nomirror scale 0 ('' 100000, '' 1e+06, '' 1e+07, '' 1e+08)
set grid xtics back lt 1 lc rgb '#E4E4E4' lw 1
set label '100 kB' at screen 0.1916, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '1 MB' at screen 0.3462, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '10 MB' at screen 0.5009, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '100 MB' at screen 0.6555, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label 'peak heap memory, the answer included' at screen 0.4402, 0.0722 center front font 'sans-serif,20' textcolor rgb '#555555'
set arrow from first 2e+06, graph 0 to first 2e+06, graph 1 nohead back lc rgb '#666666' lw 2 dt 2
set label 'the contest’s limit, 2 MB' at screen 0.3928, 0.8347 center front font 'sans-serif,17' textcolor rgb '#555555'
set logscale y
set yrange [4.60348e-05:0.101412]
set ytics nomirror scale 0 ('' 0.0001, '' 0.001, '' 0.01, '' 0.1)
set grid ytics back lt 1 lc rgb '#E4E4E4' lw 1
set label '100 µs' at screen 0.1054, 0.2119 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '1 ms' at screen 0.1054, 0.4122 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '10 ms' at screen 0.1054, 0.6124 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '100 ms' at screen 0.1054, 0.8127 right front font 'sans-serif,19' textcolor rgb '#444444'
set label 'time for one input' at screen 0.0281, 0.4792 center rotate by 90 font 'sans-serif,20' textcolor rgb '#555555'
set arrow from screen 0.2142, 0.1634 to screen 0.7515, 0.1634 nohead back lw 1.2 dt 3 lc rgb '#009E73'
set arrow from screen 0.7515, 0.1634 to screen 0.7859, 0.1847 nohead back lw 1.2 dt 3 lc rgb '#009E73'
set label '' at screen 0.7937, 0.1847 front point lc rgb '#009E73' pt 9 ps 2 lw 2.5
set label 'wide-tree' at screen 0.8078, 0.1847 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '57.2 µs, 140 kB' at screen 0.8078, 0.1542 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.2311, 0.2866 to screen 0.7515, 0.2866 nohead back lw 1.2 dt 3 lc rgb '#332288'
set arrow from screen 0.7515, 0.2866 to screen 0.7859, 0.2556 nohead back lw 1.2 dt 3 lc rgb '#332288'
set label '' at screen 0.7937, 0.2556 front point lc rgb '#332288' pt 15 ps 2 lw 2.5
set label 'counting-fenwick' at screen 0.8078, 0.2556 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '236 µs, 180 kB' at screen 0.8078, 0.2250 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.1318, 0.3756 to screen 0.7515, 0.3756 nohead back lw 1.2 dt 3 lc rgb '#CC79A7'
set arrow from screen 0.7515, 0.3756 to screen 0.7859, 0.3250 nohead back lw 1.2 dt 3 lc rgb '#CC79A7'
set label '' at screen 0.7937, 0.3250 front point lc rgb '#CC79A7' pt 13 ps 2 lw 2.5
set label 'pairs-simd' at screen 0.8078, 0.3250 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '656 µs, 41.0 kB' at screen 0.8078, 0.2945 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.2142, 0.3765 to screen 0.7515, 0.3765 nohead back lw 1.2 dt 3 lc rgb '#0072B2'
set arrow from screen 0.7515, 0.3765 to screen 0.7859, 0.3945 nohead back lw 1.2 dt 3 lc rgb '#0072B2'
set label '' at screen 0.7937, 0.3945 front point lc rgb '#0072B2' pt 5 ps 2 lw 2.5
set label 'sort-fenwick' at screen 0.8078, 0.3945 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '664 µs, 140 kB' at screen 0.8078, 0.3639 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.2310, 0.4685 to screen 0.7515, 0.4685 nohead back lw 1.2 dt 3 lc rgb '#E69F00'
set arrow from screen 0.7515, 0.4685 to screen 0.7859, 0.4639 nohead back lw 1.2 dt 3 lc rgb '#E69F00'
set label '' at screen 0.7937, 0.4639 front point lc rgb '#E69F00' pt 11 ps 2 lw 2.5
set label 'merge-count' at screen 0.8078, 0.4639 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '1.91 ms, 180 kB' at screen 0.8078, 0.4334 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.1811, 0.5184 to screen 0.7515, 0.5184 nohead back lw 1.2 dt 3 lc rgb '#D55E00'
set arrow from screen 0.7515, 0.5184 to screen 0.7859, 0.5334 nohead back lw 1.2 dt 3 lc rgb '#D55E00'
set label '' at screen 0.7937, 0.5334 front point lc rgb '#D55E00' pt 7 ps 2 lw 2.5
set label 'pairs' at screen 0.8078, 0.5334 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '3.39 ms, 85.6 kB' at screen 0.8078, 0.5028 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.2189, 0.5496 to screen 0.7515, 0.5496 nohead back lw 1.2 dt 3 lc rgb '#222222'
set arrow from screen 0.7515, 0.5496 to screen 0.7859, 0.6028 nohead back lw 1.2 dt 3 lc rgb '#222222'
set label '' at screen 0.7937, 0.6028 front point lc rgb '#222222' pt 4 ps 2 lw 2.5
set label 'histogram-sweep' at screen 0.8078, 0.6028 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '4.86 ms, 150 kB' at screen 0.8078, 0.5722 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.7486, 0.7949 to screen 0.7515, 0.7949 nohead back lw 1.2 dt 3 lc rgb '#56B4E9'
set arrow from screen 0.7515, 0.7949 to screen 0.7859, 0.7949 nohead back lw 1.2 dt 3 lc rgb '#56B4E9'
set label '' at screen 0.7937, 0.7949 front point lc rgb '#56B4E9' pt 6 ps 2 lw 2.5
set label 'prefix-grid' at screen 0.8078, 0.7949 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '81.6 ms, 400 MB' at screen 0.8078, 0.7644 left front font 'sans-serif,17' textcolor rgb '#555555'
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

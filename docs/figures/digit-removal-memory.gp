# Written by digitlab. Edit a copy of this script to change the figure.
# gnuplot digit-removal-memory.gp draws it again, beside the original.
reset
set encoding utf8
data = 'digit-removal-memory.dat'

set terminal svg size 1280,720 dynamic noenhanced font 'sans-serif,10' background '#FFFFFF' rounded
set output 'digit-removal-memory-redrawn.svg'
unset key
set clip two
set lmargin at screen 0.0984
set rmargin at screen 0.8207
set tmargin at screen 0.8139
set bmargin at screen 0.1444
set border 1 lc rgb '#888888' lw 1.5
set label 'digit-removal at n = 1,000: time against memory' at screen 0.0219, 0.9472 left front font 'sans-serif Bold,30' textcolor rgb '#111111'
set label 'Lower is faster, and further left is leaner.' at screen 0.0219, 0.8958 left front font 'sans-serif,20' textcolor rgb '#555555'
set label 'AMD EPYC (AVX2), g++ 12.2.0 -O3 -DNDEBUG; a full run' at screen 0.0219, 0.0278 left front font 'sans-serif,15' textcolor rgb '#6B6B6B'
set logscale x
set xrange [3326.48:2.40976e+06]
set xtics nomirror scale 0 ('' 10000, '' 100000, '' 1e+06)
set grid xtics back lt 1 lc rgb '#E4E4E4' lw 1
set label '10 kB' at screen 0.2191, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '100 kB' at screen 0.4717, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '1 MB' at screen 0.7242, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label 'peak heap memory, the answer included' at screen 0.4596, 0.0722 center front font 'sans-serif,20' textcolor rgb '#555555'
set arrow from first 2e+06, graph 0 to first 2e+06, graph 1 nohead back lc rgb '#666666' lw 2 dt 2
set label 'the contest’s limit, 2 MB' at screen 0.8003, 0.8347 center front font 'sans-serif,17' textcolor rgb '#555555'
set logscale y
set yrange [8.14361e-07:5.80884e-05]
set ytics nomirror scale 0 ('' 1e-06, '' 2e-06, '' 5e-06, '' 1e-05, '' 2e-05, '' 5e-05)
set grid ytics back lt 1 lc rgb '#E4E4E4' lw 1
set label '1 µs' at screen 0.0906, 0.1767 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '2 µs' at screen 0.0906, 0.2854 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '5 µs' at screen 0.0906, 0.4291 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '10 µs' at screen 0.0906, 0.5379 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '20 µs' at screen 0.0906, 0.6466 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '50 µs' at screen 0.0906, 0.7904 right front font 'sans-serif,19' textcolor rgb '#444444'
set label 'time for one input' at screen 0.0281, 0.4792 center rotate by 90 font 'sans-serif,20' textcolor rgb '#555555'
set arrow from screen 0.1188, 0.1634 to screen 0.8051, 0.1634 nohead back lw 1.2 dt 3 lc rgb '#009E73'
set arrow from screen 0.8051, 0.1634 to screen 0.8395, 0.1847 nohead back lw 1.2 dt 3 lc rgb '#009E73'
set label '' at screen 0.8473, 0.1847 front point lc rgb '#009E73' pt 9 ps 2 lw 2.5
set label 'simd' at screen 0.8613, 0.1847 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '919 ns, 4.01 kB' at screen 0.8613, 0.1542 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.1188, 0.4084 to screen 0.8051, 0.4084 nohead back lw 1.2 dt 3 lc rgb '#CC79A7'
set arrow from screen 0.8051, 0.4084 to screen 0.8395, 0.4084 nohead back lw 1.2 dt 3 lc rgb '#CC79A7'
set label '' at screen 0.8473, 0.4084 front point lc rgb '#CC79A7' pt 13 ps 2 lw 2.5
set label 'power-table' at screen 0.8613, 0.4084 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '4.38 µs, 4.01 kB' at screen 0.8613, 0.3779 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.1188, 0.6497 to screen 0.8051, 0.6497 nohead back lw 1.2 dt 3 lc rgb '#0072B2'
set arrow from screen 0.8051, 0.6497 to screen 0.8395, 0.6497 nohead back lw 1.2 dt 3 lc rgb '#0072B2'
set label '' at screen 0.8473, 0.6497 front point lc rgb '#0072B2' pt 5 ps 2 lw 2.5
set label 'arithmetic' at screen 0.8613, 0.6497 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '20.4 µs, 4.01 kB' at screen 0.8613, 0.6192 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.1188, 0.7949 to screen 0.8051, 0.7949 nohead back lw 1.2 dt 3 lc rgb '#D55E00'
set arrow from screen 0.8051, 0.7949 to screen 0.8395, 0.7949 nohead back lw 1.2 dt 3 lc rgb '#D55E00'
set label '' at screen 0.8473, 0.7949 front point lc rgb '#D55E00' pt 7 ps 2 lw 2.5
set label 'string' at screen 0.8613, 0.7949 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '51.5 µs, 4.01 kB' at screen 0.8613, 0.7644 left front font 'sans-serif,17' textcolor rgb '#555555'
plot \
  data index 0 using 1:2 with points lc rgb '#009E73' pt 9 ps 2.6 lw 2.5, \
  data index 1 using 1:2 with points lc rgb '#CC79A7' pt 13 ps 2.6 lw 2.5, \
  data index 2 using 1:2 with points lc rgb '#0072B2' pt 5 ps 2.6 lw 2.5, \
  data index 3 using 1:2 with points lc rgb '#D55E00' pt 7 ps 2.6 lw 2.5

set terminal pngcairo size 1280,720 noenhanced font 'sans-serif,20' background '#FFFFFF' rounded \
  fontscale 0.75 pointscale 1.2 dashlength 0.8
set output 'digit-removal-memory-redrawn.png'
replot
unset output

# Written by digitlab. Edit a copy of this script to change the figure.
# gnuplot digit-removal-time-all.gp draws it again, beside the original.
reset
set encoding utf8
data = 'digit-removal-time-all.dat'

set terminal svg size 1280,720 dynamic noenhanced font 'sans-serif,10' background '#FFFFFF' rounded
set output 'digit-removal-time-all-redrawn.svg'
unset key
set clip two
set lmargin at screen 0.1132
set rmargin at screen 0.8207
set tmargin at screen 0.8139
set bmargin at screen 0.1444
set border 1 lc rgb '#888888' lw 1.5
set label 'digit-removal: time against size, solving alone' at screen 0.0219, 0.9472 left front font 'sans-serif Bold,30' textcolor rgb '#111111'
set label 'Lower is faster, and a band is the spread. The slope is the exponent: 1 is linear, 2 is quadratic.' at screen 0.0219, 0.8958 left front font 'sans-serif,20' textcolor rgb '#555555'
set label 'AMD EPYC (AVX2), g++ 12.2.0 -O3 -DNDEBUG; a full run' at screen 0.0219, 0.0278 left front font 'sans-serif,15' textcolor rgb '#6B6B6B'
set logscale x
set xrange [6.60693:1.51356e+07]
set xtics nomirror scale 0 ('' 10, '' 100, '' 1000, '' 10000, '' 100000, '' 1e+06, '' 1e+07)
set grid xtics back lt 1 lc rgb '#E4E4E4' lw 1
set label '10' at screen 0.1333, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '100' at screen 0.2445, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '1,000' at screen 0.3557, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '10,000' at screen 0.4670, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '100,000' at screen 0.5782, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '1,000,000' at screen 0.6894, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '10,000,000' at screen 0.8007, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label 'n, the count of numbers' at screen 0.4670, 0.0722 center front font 'sans-serif,20' textcolor rgb '#555555'
set arrow from first 1000, graph 0 to first 1000, graph 1 nohead back lc rgb '#666666' lw 2 dt 2
set label 'the statement’s limit, 1,000' at screen 0.3557, 0.8347 center front font 'sans-serif,17' textcolor rgb '#555555'
set logscale y
set yrange [3.27416e-08:0.832654]
set ytics nomirror scale 0 ('' 1e-07, '' 1e-06, '' 1e-05, '' 0.0001, '' 0.001, '' 0.01, '' 0.1)
set grid ytics back lt 1 lc rgb '#E4E4E4' lw 1
set label '100 ns' at screen 0.1054, 0.1883 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '1 µs' at screen 0.1054, 0.2787 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '10 µs' at screen 0.1054, 0.3691 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '100 µs' at screen 0.1054, 0.4595 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '1 ms' at screen 0.1054, 0.5499 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '10 ms' at screen 0.1054, 0.6403 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '100 ms' at screen 0.1054, 0.7307 right front font 'sans-serif,19' textcolor rgb '#444444'
set label 'time for one input' at screen 0.0281, 0.4792 center rotate by 90 font 'sans-serif,20' textcolor rgb '#555555'
set arrow from screen 0.8007, 0.7949 to screen 0.8007, 0.7949 nohead back lw 1.2 dt 3 lc rgb '#D55E00'
set arrow from screen 0.8007, 0.7949 to screen 0.8395, 0.8097 nohead back lw 1.2 dt 3 lc rgb '#D55E00'
set label '' at screen 0.8473, 0.8097 front point lc rgb '#D55E00' pt 7 ps 2 lw 2.5
set label 'string' at screen 0.8613, 0.8097 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label 'exponent 1.0' at screen 0.8613, 0.7792 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.8007, 0.7591 to screen 0.8007, 0.7591 nohead back lw 1.2 dt 3 lc rgb '#0072B2'
set arrow from screen 0.8007, 0.7591 to screen 0.8395, 0.7403 nohead back lw 1.2 dt 3 lc rgb '#0072B2'
set label '' at screen 0.8473, 0.7403 front point lc rgb '#0072B2' pt 5 ps 2 lw 2.5
set label 'arithmetic' at screen 0.8613, 0.7403 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label 'exponent 1.0' at screen 0.8613, 0.7097 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.8007, 0.6987 to screen 0.8007, 0.6987 nohead back lw 1.2 dt 3 lc rgb '#CC79A7'
set arrow from screen 0.8007, 0.6987 to screen 0.8395, 0.6708 nohead back lw 1.2 dt 3 lc rgb '#CC79A7'
set label '' at screen 0.8473, 0.6708 front point lc rgb '#CC79A7' pt 13 ps 2 lw 2.5
set label 'power-table' at screen 0.8613, 0.6708 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label 'exponent 1.0' at screen 0.8613, 0.6403 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.8007, 0.6390 to screen 0.8007, 0.6390 nohead back lw 1.2 dt 3 lc rgb '#009E73'
set arrow from screen 0.8007, 0.6390 to screen 0.8395, 0.6014 nohead back lw 1.2 dt 3 lc rgb '#009E73'
set label '' at screen 0.8473, 0.6014 front point lc rgb '#009E73' pt 9 ps 2 lw 2.5
set label 'simd' at screen 0.8613, 0.6014 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label 'exponent 1.0' at screen 0.8613, 0.5708 left front font 'sans-serif,17' textcolor rgb '#555555'
plot \
  data index 0 using 1:3:4 with filledcurves fc rgb '#D55E00' fs transparent solid 0.2 noborder, \
  data index 1 using 1:3:4 with filledcurves fc rgb '#0072B2' fs transparent solid 0.2 noborder, \
  data index 2 using 1:3:4 with filledcurves fc rgb '#CC79A7' fs transparent solid 0.2 noborder, \
  data index 3 using 1:3:4 with filledcurves fc rgb '#009E73' fs transparent solid 0.2 noborder, \
  data index 0 using 1:2 with lines lc rgb '#D55E00' lw 3, \
  data index 0 using 1:2 with points lc rgb '#D55E00' pt 7 ps 1.2 lw 2.5, \
  data index 1 using 1:2 with lines lc rgb '#0072B2' lw 3, \
  data index 1 using 1:2 with points lc rgb '#0072B2' pt 5 ps 1.2 lw 2.5, \
  data index 2 using 1:2 with lines lc rgb '#CC79A7' lw 3, \
  data index 2 using 1:2 with points lc rgb '#CC79A7' pt 13 ps 1.2 lw 2.5, \
  data index 3 using 1:2 with lines lc rgb '#009E73' lw 3, \
  data index 3 using 1:2 with points lc rgb '#009E73' pt 9 ps 1.2 lw 2.5

set terminal pngcairo size 1280,720 noenhanced font 'sans-serif,20' background '#FFFFFF' rounded \
  fontscale 0.75 pointscale 1.2 dashlength 0.8
set output 'digit-removal-time-all-redrawn.png'
replot
unset output

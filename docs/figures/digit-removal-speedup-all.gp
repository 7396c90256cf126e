# Written by digitlab. Edit a copy of this script to change the figure.
# gnuplot digit-removal-speedup-all.gp draws it again, beside the original.
reset
set encoding utf8
data = 'digit-removal-speedup-all.dat'

set terminal svg size 1280,720 dynamic noenhanced font 'sans-serif,10' background '#FFFFFF' rounded
set output 'digit-removal-speedup-all-redrawn.svg'
unset key
set clip two
set lmargin at screen 0.0865
set rmargin at screen 0.8085
set tmargin at screen 0.8139
set bmargin at screen 0.1444
set border 1 lc rgb '#888888' lw 1.5
set label 'digit-removal: speed-up over string' at screen 0.0219, 0.9472 left front font 'sans-serif Bold,30' textcolor rgb '#111111'
set label 'Higher is faster. Where two lines cross, the better choice changes.' at screen 0.0219, 0.8958 left front font 'sans-serif,20' textcolor rgb '#555555'
set label 'AMD EPYC (AVX2), g++ 12.2.0 -O3 -DNDEBUG; a full run' at screen 0.0219, 0.0278 left front font 'sans-serif,15' textcolor rgb '#6B6B6B'
set logscale x
set xrange [6.60693:1.51356e+07]
set xtics nomirror scale 0 ('' 10, '' 100, '' 1000, '' 10000, '' 100000, '' 1e+06, '' 1e+07)
set grid xtics back lt 1 lc rgb '#E4E4E4' lw 1
set label '10' at screen 0.1070, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '100' at screen 0.2205, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '1,000' at screen 0.3340, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '10,000' at screen 0.4475, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '100,000' at screen 0.5611, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '1,000,000' at screen 0.6746, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '10,000,000' at screen 0.7881, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label 'n, the count of numbers' at screen 0.4475, 0.0722 center front font 'sans-serif,20' textcolor rgb '#555555'
set arrow from first 1000, graph 0 to first 1000, graph 1 nohead back lc rgb '#666666' lw 2 dt 2
set label 'the statement’s limit, 1,000' at screen 0.3340, 0.8347 center front font 'sans-serif,17' textcolor rgb '#555555'
set logscale y
set yrange [0.882649:72.6574]
set ytics nomirror scale 0 ('' 1, '' 2, '' 5, '' 10, '' 20, '' 50)
set grid ytics back lt 1 lc rgb '#E4E4E4' lw 1
set label '1×' at screen 0.0787, 0.1634 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '2×' at screen 0.0787, 0.2686 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '5×' at screen 0.0787, 0.4077 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '10×' at screen 0.0787, 0.5129 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '20×' at screen 0.0787, 0.6181 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '50×' at screen 0.0787, 0.7572 right front font 'sans-serif,19' textcolor rgb '#444444'
set label 'times as fast as string' at screen 0.0281, 0.4792 center rotate by 90 font 'sans-serif,20' textcolor rgb '#555555'
set arrow from screen 0.7881, 0.1634 to screen 0.7881, 0.1634 nohead back lw 1.2 dt 3 lc rgb '#D55E00'
set arrow from screen 0.7881, 0.1634 to screen 0.8273, 0.1847 nohead back lw 1.2 dt 3 lc rgb '#D55E00'
set label '' at screen 0.8351, 0.1847 front point lc rgb '#D55E00' pt 7 ps 2 lw 2.5
set label 'string' at screen 0.8492, 0.1847 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label 'the baseline' at screen 0.8492, 0.1542 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.7881, 0.3018 to screen 0.7881, 0.3018 nohead back lw 1.2 dt 3 lc rgb '#0072B2'
set arrow from screen 0.7881, 0.3018 to screen 0.8273, 0.3018 nohead back lw 1.2 dt 3 lc rgb '#0072B2'
set label '' at screen 0.8351, 0.3018 front point lc rgb '#0072B2' pt 5 ps 2 lw 2.5
set label 'arithmetic' at screen 0.8492, 0.3018 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '2.5× at 10,000,000' at screen 0.8492, 0.2712 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.7881, 0.5353 to screen 0.7881, 0.5353 nohead back lw 1.2 dt 3 lc rgb '#CC79A7'
set arrow from screen 0.7881, 0.5353 to screen 0.8273, 0.5353 nohead back lw 1.2 dt 3 lc rgb '#CC79A7'
set label '' at screen 0.8351, 0.5353 front point lc rgb '#CC79A7' pt 13 ps 2 lw 2.5
set label 'power-table' at screen 0.8492, 0.5353 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '12× at 10,000,000' at screen 0.8492, 0.5048 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.7881, 0.7663 to screen 0.7881, 0.7663 nohead back lw 1.2 dt 3 lc rgb '#009E73'
set arrow from screen 0.7881, 0.7663 to screen 0.8273, 0.7663 nohead back lw 1.2 dt 3 lc rgb '#009E73'
set label '' at screen 0.8351, 0.7663 front point lc rgb '#009E73' pt 9 ps 2 lw 2.5
set label 'simd' at screen 0.8492, 0.7663 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '53× at 10,000,000' at screen 0.8492, 0.7357 left front font 'sans-serif,17' textcolor rgb '#555555'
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
set output 'digit-removal-speedup-all-redrawn.png'
replot
unset output

# Written by digitlab. Edit a copy of this script to change the figure.
# gnuplot digit-removal-shapes.gp draws it again, beside the original.
reset
set encoding utf8
data = 'digit-removal-shapes.dat'

set terminal svg size 1280,727 dynamic noenhanced font 'sans-serif,10' background '#FFFFFF' rounded
set output 'digit-removal-shapes-redrawn.svg'
unset key
set clip two
set lmargin at screen 0.1426
set rmargin at screen 0.9437
set tmargin at screen 0.8074
set bmargin at screen 0.1431
set border 1 lc rgb '#888888' lw 1.5
set label 'digit-removal at n = 1,000, by shape of input' at screen 0.0219, 0.9477 left front font 'sans-serif Bold,30' textcolor rgb '#111111'
set label 'Further left is faster. A marker that wanders depends on the input’s shape.' at screen 0.0219, 0.8968 left front font 'sans-serif,20' textcolor rgb '#555555'
set label 'AMD EPYC (AVX2), g++ 12.2.0 -O3 -DNDEBUG; a full run' at screen 0.0219, 0.0275 left front font 'sans-serif,15' textcolor rgb '#6B6B6B'
set logscale x
set xrange [7.72262e-07:6.17053e-05]
set xtics nomirror scale 0 ('' 1e-06, '' 2e-06, '' 5e-06, '' 1e-05, '' 2e-05, '' 5e-05)
set grid xtics back lt 1 lc rgb '#E4E4E4' lw 1
set label '1 µs' at screen 0.1899, 0.1155 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '2 µs' at screen 0.3167, 0.1155 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '5 µs' at screen 0.4842, 0.1155 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '10 µs' at screen 0.6110, 0.1155 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '20 µs' at screen 0.7377, 0.1155 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '50 µs' at screen 0.9053, 0.1155 center front font 'sans-serif,19' textcolor rgb '#444444'
set label 'median time for one input' at screen 0.5432, 0.0715 center front font 'sans-serif,20' textcolor rgb '#555555'
set yrange [6.5:-0.5]
unset ytics
set label '' at screen 0.0289, 0.8404 front point lc rgb '#009E73' pt 9 ps 2 lw 2.5
set label 'simd' at screen 0.0422, 0.8404 left front font 'sans-serif,19' textcolor rgb '#444444'
set label '' at screen 0.1094, 0.8404 front point lc rgb '#0072B2' pt 5 ps 2 lw 2.5
set label 'arithmetic' at screen 0.1227, 0.8404 left front font 'sans-serif,19' textcolor rgb '#444444'
set label '' at screen 0.2311, 0.8404 front point lc rgb '#D55E00' pt 7 ps 2 lw 2.5
set label 'string' at screen 0.2444, 0.8404 left front font 'sans-serif,19' textcolor rgb '#444444'
set object rectangle from screen 0.0141, 0.8074 to screen 0.9859, 0.7125 behind noclip fc rgb '#F5F5F5' fs solid noborder
set label 'mixed' at screen 0.1301, 0.7600 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label 'two-digits' at screen 0.1301, 0.6651 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set object rectangle from screen 0.0141, 0.6176 to screen 0.9859, 0.5227 behind noclip fc rgb '#F5F5F5' fs solid noborder
set label 'nine-digits' at screen 0.1301, 0.5702 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label 'zero-heavy' at screen 0.1301, 0.4752 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set object rectangle from screen 0.0141, 0.4278 to screen 0.9859, 0.3329 behind noclip fc rgb '#F5F5F5' fs solid noborder
set label 'boundaries' at screen 0.1301, 0.3803 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label 'sorted' at screen 0.1301, 0.2854 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set object rectangle from screen 0.0141, 0.2380 to screen 0.9859, 0.1431 behind noclip fc rgb '#F5F5F5' fs solid noborder
set label 'all-equal' at screen 0.1301, 0.1905 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
plot \
  data index 0 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#009E73' lw 2.5, \
  data index 0 using 1:2 with points lc rgb '#009E73' pt 9 ps 2.1 lw 2.5, \
  data index 1 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#0072B2' lw 2.5, \
  data index 1 using 1:2 with points lc rgb '#0072B2' pt 5 ps 2.1 lw 2.5, \
  data index 2 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#D55E00' lw 2.5, \
  data index 2 using 1:2 with points lc rgb '#D55E00' pt 7 ps 2.1 lw 2.5, \
  data index 3 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#009E73' lw 2.5, \
  data index 3 using 1:2 with points lc rgb '#009E73' pt 9 ps 2.1 lw 2.5, \
  data index 4 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#0072B2' lw 2.5, \
  data index 4 using 1:2 with points lc rgb '#0072B2' pt 5 ps 2.1 lw 2.5, \
  data index 5 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#D55E00' lw 2.5, \
  data index 5 using 1:2 with points lc rgb '#D55E00' pt 7 ps 2.1 lw 2.5, \
  data index 6 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#009E73' lw 2.5, \
  data index 6 using 1:2 with points lc rgb '#009E73' pt 9 ps 2.1 lw 2.5, \
  data index 7 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#0072B2' lw 2.5, \
  data index 7 using 1:2 with points lc rgb '#0072B2' pt 5 ps 2.1 lw 2.5, \
  data index 8 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#D55E00' lw 2.5, \
  data index 8 using 1:2 with points lc rgb '#D55E00' pt 7 ps 2.1 lw 2.5, \
  data index 9 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#009E73' lw 2.5, \
  data index 9 using 1:2 with points lc rgb '#009E73' pt 9 ps 2.1 lw 2.5, \
  data index 10 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#0072B2' lw 2.5, \
  data index 10 using 1:2 with points lc rgb '#0072B2' pt 5 ps 2.1 lw 2.5, \
  data index 11 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#D55E00' lw 2.5, \
  data index 11 using 1:2 with points lc rgb '#D55E00' pt 7 ps 2.1 lw 2.5, \
  data index 12 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#009E73' lw 2.5, \
  data index 12 using 1:2 with points lc rgb '#009E73' pt 9 ps 2.1 lw 2.5, \
  data index 13 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#0072B2' lw 2.5, \
  data index 13 using 1:2 with points lc rgb '#0072B2' pt 5 ps 2.1 lw 2.5, \
  data index 14 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#D55E00' lw 2.5, \
  data index 14 using 1:2 with points lc rgb '#D55E00' pt 7 ps 2.1 lw 2.5, \
  data index 15 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#009E73' lw 2.5, \
  data index 15 using 1:2 with points lc rgb '#009E73' pt 9 ps 2.1 lw 2.5, \
  data index 16 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#0072B2' lw 2.5, \
  data index 16 using 1:2 with points lc rgb '#0072B2' pt 5 ps 2.1 lw 2.5, \
  data index 17 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#D55E00' lw 2.5, \
  data index 17 using 1:2 with points lc rgb '#D55E00' pt 7 ps 2.1 lw 2.5, \
  data index 18 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#009E73' lw 2.5, \
  data index 18 using 1:2 with points lc rgb '#009E73' pt 9 ps 2.1 lw 2.5, \
  data index 19 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#0072B2' lw 2.5, \
  data index 19 using 1:2 with points lc rgb '#0072B2' pt 5 ps 2.1 lw 2.5, \
  data index 20 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#D55E00' lw 2.5, \
  data index 20 using 1:2 with points lc rgb '#D55E00' pt 7 ps 2.1 lw 2.5

set terminal pngcairo size 1280,727 noenhanced font 'sans-serif,20' background '#FFFFFF' rounded \
  fontscale 0.75 pointscale 1.2 dashlength 0.8
set output 'digit-removal-shapes-redrawn.png'
replot
unset output

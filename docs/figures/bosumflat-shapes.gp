# Written by digitlab. Edit a copy of this script to change the figure.
# gnuplot bosumflat-shapes.gp draws it again, beside the original.
reset
set encoding utf8
data = 'bosumflat-shapes.dat'

set terminal svg size 1280,724 dynamic noenhanced font 'sans-serif,10' background '#FFFFFF' rounded
set output 'bosumflat-shapes-redrawn.svg'
unset key
set clip two
set lmargin at screen 0.1412
set rmargin at screen 0.9437
set tmargin at screen 0.8066
set bmargin at screen 0.1436
set border 1 lc rgb '#888888' lw 1.5
set label 'bosumflat at N = 5,000, by shape of input' at screen 0.0219, 0.9475 left front font 'sans-serif Bold,30' textcolor rgb '#111111'
set label 'Further left is faster. A marker that wanders depends on the input’s shape.' at screen 0.0219, 0.8964 left front font 'sans-serif,20' textcolor rgb '#555555'
set label 'AMD EPYC (AVX2), g++ 12.2.0 -O3 -DNDEBUG; a full run' at screen 0.0219, 0.0276 left front font 'sans-serif,15' textcolor rgb '#6B6B6B'
set logscale x
set xrange [5.90957e-05:0.00900627]
set xtics nomirror scale 0 ('' 0.0001, '' 0.0002, '' 0.0005, '' 0.001, '' 0.002, '' 0.005)
set grid xtics back lt 1 lc rgb '#E4E4E4' lw 1
set label '100 µs' at screen 0.2251, 0.1160 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '200 µs' at screen 0.3358, 0.1160 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '500 µs' at screen 0.4821, 0.1160 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '1 ms' at screen 0.5928, 0.1160 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '2 ms' at screen 0.7035, 0.1160 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '5 ms' at screen 0.8498, 0.1160 center front font 'sans-serif,19' textcolor rgb '#444444'
set label 'median time for one input' at screen 0.5425, 0.0718 center front font 'sans-serif,20' textcolor rgb '#555555'
set yrange [5.5:-0.5]
unset ytics
set label '' at screen 0.0289, 0.8398 front point lc rgb '#009E73' pt 9 ps 2 lw 2.5
set label 'wide-tree' at screen 0.0422, 0.8398 left front font 'sans-serif,19' textcolor rgb '#444444'
set label '' at screen 0.1459, 0.8398 front point lc rgb '#0072B2' pt 5 ps 2 lw 2.5
set label 'sort-fenwick' at screen 0.1592, 0.8398 left front font 'sans-serif,19' textcolor rgb '#444444'
set label '' at screen 0.2875, 0.8398 front point lc rgb '#D55E00' pt 7 ps 2 lw 2.5
set label 'pairs' at screen 0.3008, 0.8398 left front font 'sans-serif,19' textcolor rgb '#444444'
set object rectangle from screen 0.0141, 0.8066 to screen 0.9859, 0.6961 behind noclip fc rgb '#F5F5F5' fs solid noborder
set label 'random' at screen 0.1287, 0.7514 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label 'sorted' at screen 0.1287, 0.6409 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set object rectangle from screen 0.0141, 0.5856 to screen 0.9859, 0.4751 behind noclip fc rgb '#F5F5F5' fs solid noborder
set label 'all-equal' at screen 0.1287, 0.5304 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label 'tie-heavy' at screen 0.1287, 0.4199 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set object rectangle from screen 0.0141, 0.3646 to screen 0.9859, 0.2541 behind noclip fc rgb '#F5F5F5' fs solid noborder
set label 'nested' at screen 0.1287, 0.3094 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label 'boundaries' at screen 0.1287, 0.1989 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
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
  data index 17 using 1:2 with points lc rgb '#D55E00' pt 7 ps 2.1 lw 2.5

set terminal pngcairo size 1280,724 noenhanced font 'sans-serif,20' background '#FFFFFF' rounded \
  fontscale 0.75 pointscale 1.2 dashlength 0.8
set output 'bosumflat-shapes-redrawn.png'
replot
unset output

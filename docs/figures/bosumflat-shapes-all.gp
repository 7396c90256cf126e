# Written by digitlab. Edit a copy of this script to change the figure.
# gnuplot bosumflat-shapes-all.gp draws it again, beside the original.
reset
set encoding utf8
data = 'bosumflat-shapes-all.dat'

set terminal svg size 1280,756 dynamic noenhanced font 'sans-serif,10' background '#FFFFFF' rounded
set output 'bosumflat-shapes-all-redrawn.svg'
unset key
set clip two
set lmargin at screen 0.1412
set rmargin at screen 0.9437
set tmargin at screen 0.7725
set bmargin at screen 0.1376
set border 1 lc rgb '#888888' lw 1.5
set label 'bosumflat at N = 5,000, by shape of input' at screen 0.0219, 0.9497 left front font 'sans-serif Bold,30' textcolor rgb '#111111'
set label 'Further left is faster. A marker that wanders depends on the input’s shape.' at screen 0.0219, 0.9008 left front font 'sans-serif,20' textcolor rgb '#555555'
set label 'AMD EPYC (AVX2), g++ 12.2.0 -O3 -DNDEBUG; a full run' at screen 0.0219, 0.0265 left front font 'sans-serif,15' textcolor rgb '#6B6B6B'
set logscale x
set xrange [5.39879e-05:0.20065]
set xtics nomirror scale 0 ('' 0.0001, '' 0.001, '' 0.01, '' 0.1)
set grid xtics back lt 1 lc rgb '#E4E4E4' lw 1
set label '100 µs' at screen 0.2013, 0.1111 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '1 ms' at screen 0.4261, 0.1111 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '10 ms' at screen 0.6510, 0.1111 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '100 ms' at screen 0.8758, 0.1111 center front font 'sans-serif,19' textcolor rgb '#444444'
set label 'median time for one input' at screen 0.5425, 0.0688 center front font 'sans-serif,20' textcolor rgb '#555555'
set yrange [5.5:-0.5]
unset ytics
set label '' at screen 0.0289, 0.8466 front point lc rgb '#009E73' pt 9 ps 2 lw 2.5
set label 'wide-tree' at screen 0.0422, 0.8466 left front font 'sans-serif,19' textcolor rgb '#444444'
set label '' at screen 0.1459, 0.8466 front point lc rgb '#332288' pt 15 ps 2 lw 2.5
set label 'counting-fenwick' at screen 0.1592, 0.8466 left front font 'sans-serif,19' textcolor rgb '#444444'
set label '' at screen 0.3238, 0.8466 front point lc rgb '#CC79A7' pt 13 ps 2 lw 2.5
set label 'pairs-simd' at screen 0.3370, 0.8466 left front font 'sans-serif,19' textcolor rgb '#444444'
set label '' at screen 0.4489, 0.8466 front point lc rgb '#0072B2' pt 5 ps 2 lw 2.5
set label 'sort-fenwick' at screen 0.4622, 0.8466 left front font 'sans-serif,19' textcolor rgb '#444444'
set label '' at screen 0.5906, 0.8466 front point lc rgb '#E69F00' pt 11 ps 2 lw 2.5
set label 'merge-count' at screen 0.6039, 0.8466 left front font 'sans-serif,19' textcolor rgb '#444444'
set label '' at screen 0.7309, 0.8466 front point lc rgb '#D55E00' pt 7 ps 2 lw 2.5
set label 'pairs' at screen 0.7442, 0.8466 left front font 'sans-serif,19' textcolor rgb '#444444'
set label '' at screen 0.8118, 0.8466 front point lc rgb '#222222' pt 4 ps 2 lw 2.5
set label 'histogram-sweep' at screen 0.8251, 0.8466 left front font 'sans-serif,19' textcolor rgb '#444444'
set label '' at screen 0.0289, 0.8042 front point lc rgb '#56B4E9' pt 6 ps 2 lw 2.5
set label 'prefix-grid' at screen 0.0422, 0.8042 left front font 'sans-serif,19' textcolor rgb '#444444'
set object rectangle from screen 0.0141, 0.7725 to screen 0.9859, 0.6667 behind noclip fc rgb '#F5F5F5' fs solid noborder
set label 'random' at screen 0.1287, 0.7196 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label 'sorted' at screen 0.1287, 0.6138 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set object rectangle from screen 0.0141, 0.5608 to screen 0.9859, 0.4550 behind noclip fc rgb '#F5F5F5' fs solid noborder
set label 'all-equal' at screen 0.1287, 0.5079 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label 'tie-heavy' at screen 0.1287, 0.4021 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set object rectangle from screen 0.0141, 0.3492 to screen 0.9859, 0.2434 behind noclip fc rgb '#F5F5F5' fs solid noborder
set label 'nested' at screen 0.1287, 0.2963 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label 'boundaries' at screen 0.1287, 0.1905 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
plot \
  data index 0 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#009E73' lw 2.5, \
  data index 0 using 1:2 with points lc rgb '#009E73' pt 9 ps 2.1 lw 2.5, \
  data index 1 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#332288' lw 2.5, \
  data index 1 using 1:2 with points lc rgb '#332288' pt 15 ps 2.1 lw 2.5, \
  data index 2 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#CC79A7' lw 2.5, \
  data index 2 using 1:2 with points lc rgb '#CC79A7' pt 13 ps 2.1 lw 2.5, \
  data index 3 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#0072B2' lw 2.5, \
  data index 3 using 1:2 with points lc rgb '#0072B2' pt 5 ps 2.1 lw 2.5, \
  data index 4 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#E69F00' lw 2.5, \
  data index 4 using 1:2 with points lc rgb '#E69F00' pt 11 ps 2.1 lw 2.5, \
  data index 5 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#D55E00' lw 2.5, \
  data index 5 using 1:2 with points lc rgb '#D55E00' pt 7 ps 2.1 lw 2.5, \
  data index 6 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#222222' lw 2.5, \
  data index 6 using 1:2 with points lc rgb '#222222' pt 4 ps 2.1 lw 2.5, \
  data index 7 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#56B4E9' lw 2.5, \
  data index 7 using 1:2 with points lc rgb '#56B4E9' pt 6 ps 2.1 lw 2.5, \
  data index 8 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#009E73' lw 2.5, \
  data index 8 using 1:2 with points lc rgb '#009E73' pt 9 ps 2.1 lw 2.5, \
  data index 9 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#332288' lw 2.5, \
  data index 9 using 1:2 with points lc rgb '#332288' pt 15 ps 2.1 lw 2.5, \
  data index 10 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#0072B2' lw 2.5, \
  data index 10 using 1:2 with points lc rgb '#0072B2' pt 5 ps 2.1 lw 2.5, \
  data index 11 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#CC79A7' lw 2.5, \
  data index 11 using 1:2 with points lc rgb '#CC79A7' pt 13 ps 2.1 lw 2.5, \
  data index 12 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#E69F00' lw 2.5, \
  data index 12 using 1:2 with points lc rgb '#E69F00' pt 11 ps 2.1 lw 2.5, \
  data index 13 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#D55E00' lw 2.5, \
  data index 13 using 1:2 with points lc rgb '#D55E00' pt 7 ps 2.1 lw 2.5, \
  data index 14 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#222222' lw 2.5, \
  data index 14 using 1:2 with points lc rgb '#222222' pt 4 ps 2.1 lw 2.5, \
  data index 15 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#56B4E9' lw 2.5, \
  data index 15 using 1:2 with points lc rgb '#56B4E9' pt 6 ps 2.1 lw 2.5, \
  data index 16 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#009E73' lw 2.5, \
  data index 16 using 1:2 with points lc rgb '#009E73' pt 9 ps 2.1 lw 2.5, \
  data index 17 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#332288' lw 2.5, \
  data index 17 using 1:2 with points lc rgb '#332288' pt 15 ps 2.1 lw 2.5, \
  data index 18 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#0072B2' lw 2.5, \
  data index 18 using 1:2 with points lc rgb '#0072B2' pt 5 ps 2.1 lw 2.5, \
  data index 19 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#222222' lw 2.5, \
  data index 19 using 1:2 with points lc rgb '#222222' pt 4 ps 2.1 lw 2.5, \
  data index 20 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#E69F00' lw 2.5, \
  data index 20 using 1:2 with points lc rgb '#E69F00' pt 11 ps 2.1 lw 2.5, \
  data index 21 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#CC79A7' lw 2.5, \
  data index 21 using 1:2 with points lc rgb '#CC79A7' pt 13 ps 2.1 lw 2.5, \
  data index 22 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#D55E00' lw 2.5, \
  data index 22 using 1:2 with points lc rgb '#D55E00' pt 7 ps 2.1 lw 2.5, \
  data index 23 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#56B4E9' lw 2.5, \
  data index 23 using 1:2 with points lc rgb '#56B4E9' pt 6 ps 2.1 lw 2.5, \
  data index 24 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#009E73' lw 2.5, \
  data index 24 using 1:2 with points lc rgb '#009E73' pt 9 ps 2.1 lw 2.5, \
  data index 25 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#332288' lw 2.5, \
  data index 25 using 1:2 with points lc rgb '#332288' pt 15 ps 2.1 lw 2.5, \
  data index 26 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#222222' lw 2.5, \
  data index 26 using 1:2 with points lc rgb '#222222' pt 4 ps 2.1 lw 2.5, \
  data index 27 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#0072B2' lw 2.5, \
  data index 27 using 1:2 with points lc rgb '#0072B2' pt 5 ps 2.1 lw 2.5, \
  data index 28 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#CC79A7' lw 2.5, \
  data index 28 using 1:2 with points lc rgb '#CC79A7' pt 13 ps 2.1 lw 2.5, \
  data index 29 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#E69F00' lw 2.5, \
  data index 29 using 1:2 with points lc rgb '#E69F00' pt 11 ps 2.1 lw 2.5, \
  data index 30 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#D55E00' lw 2.5, \
  data index 30 using 1:2 with points lc rgb '#D55E00' pt 7 ps 2.1 lw 2.5, \
  data index 31 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#56B4E9' lw 2.5, \
  data index 31 using 1:2 with points lc rgb '#56B4E9' pt 6 ps 2.1 lw 2.5, \
  data index 32 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#009E73' lw 2.5, \
  data index 32 using 1:2 with points lc rgb '#009E73' pt 9 ps 2.1 lw 2.5, \
  data index 33 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#332288' lw 2.5, \
  data index 33 using 1:2 with points lc rgb '#332288' pt 15 ps 2.1 lw 2.5, \
  data index 34 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#0072B2' lw 2.5, \
  data index 34 using 1:2 with points lc rgb '#0072B2' pt 5 ps 2.1 lw 2.5, \
  data index 35 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#CC79A7' lw 2.5, \
  data index 35 using 1:2 with points lc rgb '#CC79A7' pt 13 ps 2.1 lw 2.5, \
  data index 36 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#E69F00' lw 2.5, \
  data index 36 using 1:2 with points lc rgb '#E69F00' pt 11 ps 2.1 lw 2.5, \
  data index 37 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#D55E00' lw 2.5, \
  data index 37 using 1:2 with points lc rgb '#D55E00' pt 7 ps 2.1 lw 2.5, \
  data index 38 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#222222' lw 2.5, \
  data index 38 using 1:2 with points lc rgb '#222222' pt 4 ps 2.1 lw 2.5, \
  data index 39 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#56B4E9' lw 2.5, \
  data index 39 using 1:2 with points lc rgb '#56B4E9' pt 6 ps 2.1 lw 2.5, \
  data index 40 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#009E73' lw 2.5, \
  data index 40 using 1:2 with points lc rgb '#009E73' pt 9 ps 2.1 lw 2.5, \
  data index 41 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#332288' lw 2.5, \
  data index 41 using 1:2 with points lc rgb '#332288' pt 15 ps 2.1 lw 2.5, \
  data index 42 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#222222' lw 2.5, \
  data index 42 using 1:2 with points lc rgb '#222222' pt 4 ps 2.1 lw 2.5, \
  data index 43 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#0072B2' lw 2.5, \
  data index 43 using 1:2 with points lc rgb '#0072B2' pt 5 ps 2.1 lw 2.5, \
  data index 44 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#CC79A7' lw 2.5, \
  data index 44 using 1:2 with points lc rgb '#CC79A7' pt 13 ps 2.1 lw 2.5, \
  data index 45 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#E69F00' lw 2.5, \
  data index 45 using 1:2 with points lc rgb '#E69F00' pt 11 ps 2.1 lw 2.5, \
  data index 46 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#D55E00' lw 2.5, \
  data index 46 using 1:2 with points lc rgb '#D55E00' pt 7 ps 2.1 lw 2.5, \
  data index 47 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#56B4E9' lw 2.5, \
  data index 47 using 1:2 with points lc rgb '#56B4E9' pt 6 ps 2.1 lw 2.5

set terminal pngcairo size 1280,756 noenhanced font 'sans-serif,20' background '#FFFFFF' rounded \
  fontscale 0.75 pointscale 1.2 dashlength 0.8
set output 'bosumflat-shapes-all-redrawn.png'
replot
unset output

# Written by digitlab. Edit a copy of this script to change the figure.
# gnuplot bosumflat-ranking-all.gp draws it again, beside the original.
reset
set encoding utf8
data = 'bosumflat-ranking-all.dat'

set terminal svg size 1280,692 dynamic noenhanced font 'sans-serif,10' background '#FFFFFF' rounded
set output 'bosumflat-ranking-all-redrawn.svg'
unset key
set clip two
set lmargin at screen 0.2047
set rmargin at screen 0.8795
set tmargin at screen 0.8439
set bmargin at screen 0.1503
set border 1 lc rgb '#888888' lw 1.5
set label 'bosumflat at N = 5,000, solving alone' at screen 0.0219, 0.9451 left front font 'sans-serif Bold,30' textcolor rgb '#111111'
set label 'Further left is faster. Each grid line is ten times the one before.' at screen 0.0219, 0.8916 left front font 'sans-serif,20' textcolor rgb '#555555'
set label 'AMD EPYC (AVX2), g++ 12.2.0 -O3 -DNDEBUG; a full run' at screen 0.0219, 0.0289 left front font 'sans-serif,15' textcolor rgb '#6B6B6B'
set logscale x
set xrange [5.48155e-05:0.11902]
set xtics nomirror scale 0 ('' 0.0001, '' 0.001, '' 0.01, '' 0.1)
set grid xtics back lt 1 lc rgb '#E4E4E4' lw 1
set label '100 µs' at screen 0.2576, 0.1214 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '1 ms' at screen 0.4598, 0.1214 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '10 ms' at screen 0.6620, 0.1214 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '100 ms' at screen 0.8642, 0.1214 center front font 'sans-serif,19' textcolor rgb '#444444'
set label 'median time for one input' at screen 0.5421, 0.0751 center front font 'sans-serif,20' textcolor rgb '#555555'
set yrange [7.5:-0.5]
unset ytics
set object rectangle from screen 0.0141, 0.8439 to screen 0.9859, 0.7572 behind noclip fc rgb '#F5F5F5' fs solid noborder
set label 'wide-tree' at screen 0.1922, 0.8006 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '69.7 µs' at screen 0.8905, 0.8165 left front font 'sans-serif,21' textcolor rgb '#222222'
set label '10× faster' at screen 0.8905, 0.7832 left front font 'sans-serif,17' textcolor rgb '#555555'
set label 'counting-fenwick' at screen 0.1922, 0.7139 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '261 µs' at screen 0.8905, 0.7298 left front font 'sans-serif,21' textcolor rgb '#222222'
set label '2.8× faster' at screen 0.8905, 0.6965 left front font 'sans-serif,17' textcolor rgb '#555555'
set object rectangle from screen 0.0141, 0.6705 to screen 0.9859, 0.5838 behind noclip fc rgb '#F5F5F5' fs solid noborder
set label 'pairs-simd' at screen 0.1922, 0.6272 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '694 µs' at screen 0.8905, 0.6431 left front font 'sans-serif,21' textcolor rgb '#222222'
set label 'tie' at screen 0.8905, 0.6098 left front font 'sans-serif,17' textcolor rgb '#555555'
set label 'sort-fenwick' at screen 0.1922, 0.5405 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '722 µs' at screen 0.8905, 0.5564 left front font 'sans-serif,21' textcolor rgb '#222222'
set label 'the baseline' at screen 0.8905, 0.5231 left front font 'sans-serif,17' textcolor rgb '#555555'
set object rectangle from screen 0.0141, 0.4971 to screen 0.9859, 0.4104 behind noclip fc rgb '#F5F5F5' fs solid noborder
set label 'merge-count' at screen 0.1922, 0.4538 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '1.97 ms' at screen 0.8905, 0.4697 left front font 'sans-serif,21' textcolor rgb '#222222'
set label '2.7× slower' at screen 0.8905, 0.4364 left front font 'sans-serif,17' textcolor rgb '#555555'
set label 'pairs' at screen 0.1922, 0.3671 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '4.40 ms' at screen 0.8905, 0.3829 left front font 'sans-serif,21' textcolor rgb '#222222'
set label '6.1× slower' at screen 0.8905, 0.3497 left front font 'sans-serif,17' textcolor rgb '#555555'
set object rectangle from screen 0.0141, 0.3237 to screen 0.9859, 0.2370 behind noclip fc rgb '#F5F5F5' fs solid noborder
set label 'histogram-sweep' at screen 0.1922, 0.2803 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '5.16 ms' at screen 0.8905, 0.2962 left front font 'sans-serif,21' textcolor rgb '#222222'
set label '7.2× slower' at screen 0.8905, 0.2630 left front font 'sans-serif,17' textcolor rgb '#555555'
set label 'prefix-grid' at screen 0.1922, 0.1936 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '87.5 ms' at screen 0.8905, 0.2095 left front font 'sans-serif,21' textcolor rgb '#222222'
set label '121× slower' at screen 0.8905, 0.1763 left front font 'sans-serif,17' textcolor rgb '#555555'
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
  data index 7 using 1:2 with points lc rgb '#56B4E9' pt 6 ps 2.1 lw 2.5

set terminal pngcairo size 1280,692 noenhanced font 'sans-serif,20' background '#FFFFFF' rounded \
  fontscale 0.75 pointscale 1.2 dashlength 0.8
set output 'bosumflat-ranking-all-redrawn.png'
replot
unset output

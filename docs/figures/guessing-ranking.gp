# Written by digitlab. Edit a copy of this script to change the figure.
# gnuplot guessing-ranking.gp draws it again, beside the original.
reset
set encoding utf8
data = 'guessing-ranking.dat'

set terminal svg size 1280,656 dynamic noenhanced font 'sans-serif,10' background '#FFFFFF' rounded
set output 'guessing-ranking-redrawn.svg'
unset key
set clip two
set lmargin at screen 0.1458
set rmargin at screen 0.8194
set tmargin at screen 0.7439
set bmargin at screen 0.1585
set border 1 lc rgb '#888888' lw 1.5
set label 'guessing at K = 99: queries to win' at screen 0.0219, 0.9421 left front font 'sans-serif Bold,30' textcolor rgb '#111111'
set label 'Shorter is better. A bar is the mean; the marks are worst cases.' at screen 0.0219, 0.8857 left front font 'sans-serif,20' textcolor rgb '#555555'
set label 'Counted in queries, which are the same on every machine; a full run' at screen 0.0219, 0.0305 left front font 'sans-serif,15' textcolor rgb '#6B6B6B'
set xrange [0:918.76]
set xtics nomirror scale 0 ('' 0, '' 200, '' 400, '' 600, '' 800)
set grid xtics back lt 1 lc rgb '#E4E4E4' lw 1
set label '0' at screen 0.1458, 0.1280 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '200' at screen 0.2924, 0.1280 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '400' at screen 0.4390, 0.1280 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '600' at screen 0.5857, 0.1280 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '800' at screen 0.7323, 0.1280 center front font 'sans-serif,19' textcolor rgb '#444444'
set label 'queries, the winning one included' at screen 0.4826, 0.0793 center front font 'sans-serif,20' textcolor rgb '#555555'
set arrow from first 300, graph 0 to first 300, graph 1 nohead back lc rgb '#666666' lw 2 dt 2
set arrow from first 105, graph 0 to first 105, graph 1 nohead back lc rgb '#666666' lw 2 dt 2
set label 'the limit, 300' at screen 0.3657, 0.7668 center front font 'sans-serif,17' textcolor rgb '#555555'
set label 'lower bound, 105' at screen 0.2228, 0.7668 center front font 'sans-serif,17' textcolor rgb '#555555'
set yrange [3.5:-0.5]
unset ytics
set label '' at screen 0.0289, 0.8232 front point lc rgb '#222222' pt 6 ps 2 lw 2.5
set label 'worst seen on a fixed secret' at screen 0.0422, 0.8232 left front font 'sans-serif,19' textcolor rgb '#444444'
set label '' at screen 0.2938, 0.8232 front point lc rgb '#222222' pt 2 ps 2 lw 2.5
set label 'against the adversary' at screen 0.3070, 0.8232 left front font 'sans-serif,19' textcolor rgb '#444444'
set label '' at screen 0.5049, 0.8232 front point lc rgb '#222222' pt 11 ps 2 lw 2.5
set label 'proved bound' at screen 0.5181, 0.8232 left front font 'sans-serif,19' textcolor rgb '#444444'
set object rectangle from screen 0.0141, 0.7439 to screen 0.9859, 0.5976 behind noclip fc rgb '#F5F5F5' fs solid noborder
set label 'blocks' at screen 0.1333, 0.6707 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label 'mean 150.9' at screen 0.8303, 0.6875 left front font 'sans-serif,21' textcolor rgb '#222222'
set label 'seen 159, proved 159' at screen 0.8303, 0.6524 left front font 'sans-serif,17' textcolor rgb '#555555'
set label 'two-pass' at screen 0.1333, 0.5244 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label 'mean 159.3' at screen 0.8303, 0.5412 left front font 'sans-serif,21' textcolor rgb '#222222'
set label 'seen 199, proved 199' at screen 0.8303, 0.5061 left front font 'sans-serif,17' textcolor rgb '#555555'
set object rectangle from screen 0.0141, 0.4512 to screen 0.9859, 0.3049 behind noclip fc rgb '#F5F5F5' fs solid noborder
set label 'three-probe' at screen 0.1333, 0.3780 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label 'mean 218.6' at screen 0.8303, 0.3948 left front font 'sans-serif,21' textcolor rgb '#222222'
set label 'seen 298, proved 298' at screen 0.8303, 0.3598 left front font 'sans-serif,17' textcolor rgb '#555555'
set label 'yes-no' at screen 0.1333, 0.2317 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label 'mean 534.8' at screen 0.8303, 0.2485 left front font 'sans-serif,21' textcolor rgb '#222222'
set label 'seen 892, proved 892' at screen 0.8303, 0.2134 left front font 'sans-serif,17' textcolor rgb '#555555'
plot \
  data index 0 using 1:3:1:2:3:4 with boxxyerror lc rgb '#CC79A7' fs solid border lc rgb '#CC79A7', \
  data index 1 using 1:2 with points lc rgb '#222222' pt 6 ps 2.1 lw 2.5, \
  data index 2 using 1:2 with points lc rgb '#222222' pt 2 ps 2.1 lw 2.5, \
  data index 3 using 1:2 with points lc rgb '#222222' pt 11 ps 2.1 lw 2.5, \
  data index 4 using 1:3:1:2:3:4 with boxxyerror lc rgb '#009E73' fs solid border lc rgb '#009E73', \
  data index 5 using 1:2 with points lc rgb '#222222' pt 6 ps 2.1 lw 2.5, \
  data index 6 using 1:2 with points lc rgb '#222222' pt 2 ps 2.1 lw 2.5, \
  data index 7 using 1:2 with points lc rgb '#222222' pt 11 ps 2.1 lw 2.5, \
  data index 8 using 1:3:1:2:3:4 with boxxyerror lc rgb '#0072B2' fs solid border lc rgb '#0072B2', \
  data index 9 using 1:2 with points lc rgb '#222222' pt 6 ps 2.1 lw 2.5, \
  data index 10 using 1:2 with points lc rgb '#222222' pt 2 ps 2.1 lw 2.5, \
  data index 11 using 1:2 with points lc rgb '#222222' pt 11 ps 2.1 lw 2.5, \
  data index 12 using 1:3:1:2:3:4 with boxxyerror lc rgb '#D55E00' fs solid border lc rgb '#D55E00', \
  data index 13 using 1:2 with points lc rgb '#222222' pt 6 ps 2.1 lw 2.5, \
  data index 14 using 1:2 with points lc rgb '#222222' pt 2 ps 2.1 lw 2.5, \
  data index 15 using 1:2 with points lc rgb '#222222' pt 11 ps 2.1 lw 2.5

set terminal pngcairo size 1280,656 noenhanced font 'sans-serif,20' background '#FFFFFF' rounded \
  fontscale 0.75 pointscale 1.2 dashlength 0.8
set output 'guessing-ranking-redrawn.png'
replot
unset output

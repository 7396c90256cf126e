# Written by digitlab. Edit a copy of this script to change the figure.
# gnuplot bosumflat-io.gp draws it again, beside the original.
reset
set encoding utf8
data = 'bosumflat-io.dat'

set terminal svg size 1280,724 dynamic noenhanced font 'sans-serif,10' background '#FFFFFF' rounded
set output 'bosumflat-io-redrawn.svg'
unset key
set clip two
set lmargin at screen 0.1586
set rmargin at screen 0.8989
set tmargin at screen 0.8066
set bmargin at screen 0.1436
set border 1 lc rgb '#888888' lw 1.5
set label 'bosumflat at N = 5,000: where the time goes' at screen 0.0219, 0.9475 left front font 'sans-serif Bold,30' textcolor rgb '#111111'
set label 'Each bar is one whole job. Its total time is on the right.' at screen 0.0219, 0.8964 left front font 'sans-serif,20' textcolor rgb '#555555'
set label 'AMD EPYC (AVX2), g++ 12.2.0 -O3 -DNDEBUG; a full run' at screen 0.0219, 0.0276 left front font 'sans-serif,15' textcolor rgb '#6B6B6B'
set xrange [0:100]
set xtics nomirror scale 0 ('' 0, '' 20, '' 40, '' 60, '' 80, '' 100)
set grid xtics back lt 1 lc rgb '#E4E4E4' lw 1
set label '0' at screen 0.1586, 0.1160 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '20%' at screen 0.3067, 0.1160 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '40%' at screen 0.4547, 0.1160 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '60%' at screen 0.6028, 0.1160 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '80%' at screen 0.7509, 0.1160 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '100%' at screen 0.8989, 0.1160 center front font 'sans-serif,19' textcolor rgb '#444444'
set label 'share of the time' at screen 0.5288, 0.0718 center front font 'sans-serif,20' textcolor rgb '#555555'
set yrange [5.5:-0.5]
unset ytics
set object rectangle from screen 0.0219, 0.8522 to screen 0.0359, 0.8273 behind noclip fc rgb '#44617B' fs solid noborder
set label 'parse' at screen 0.0422, 0.8398 left front font 'sans-serif,19' textcolor rgb '#444444'
set object rectangle from screen 0.1074, 0.8522 to screen 0.1215, 0.8273 behind noclip fc rgb '#B8452F' fs solid noborder
set label 'solve' at screen 0.1277, 0.8398 left front font 'sans-serif,19' textcolor rgb '#444444'
set object rectangle from screen 0.1918, 0.8522 to screen 0.2058, 0.8273 behind noclip fc rgb '#7A7A7A' fs solid noborder
set label 'print' at screen 0.2121, 0.8398 left front font 'sans-serif,19' textcolor rgb '#444444'
set label 'sort-fenwick' at screen 0.1461, 0.7666 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label 'iostream I/O' at screen 0.1461, 0.7348 right front font 'sans-serif,17' textcolor rgb '#555555'
set label '1.21 ms' at screen 0.9099, 0.7514 left front font 'sans-serif,21' textcolor rgb '#222222'
set label '26%' at screen 0.2532, 0.7514 center front font 'sans-serif Bold,18' textcolor rgb '#FFFFFF'
set label '60%' at screen 0.5689, 0.7514 center front font 'sans-serif Bold,18' textcolor rgb '#FFFFFF'
set label '15%' at screen 0.8445, 0.7514 center front font 'sans-serif Bold,18' textcolor rgb '#FFFFFF'
set label 'sort-fenwick' at screen 0.1461, 0.6561 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label 'scanf I/O' at screen 0.1461, 0.6243 right front font 'sans-serif,17' textcolor rgb '#555555'
set label '1.35 ms' at screen 0.9099, 0.6409 left front font 'sans-serif,21' textcolor rgb '#222222'
set label '27%' at screen 0.2579, 0.6409 center front font 'sans-serif Bold,18' textcolor rgb '#FFFFFF'
set label '53%' at screen 0.5545, 0.6409 center front font 'sans-serif Bold,18' textcolor rgb '#FFFFFF'
set label '20%' at screen 0.8254, 0.6409 center front font 'sans-serif Bold,18' textcolor rgb '#FFFFFF'
set label 'sort-fenwick' at screen 0.1461, 0.5456 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label 'digitlab I/O' at screen 0.1461, 0.5138 right front font 'sans-serif,17' textcolor rgb '#555555'
set label '763 µs' at screen 0.9099, 0.5304 left front font 'sans-serif,21' textcolor rgb '#222222'
set label '95%' at screen 0.5340, 0.5304 center front font 'sans-serif Bold,18' textcolor rgb '#FFFFFF'
set label 'wide-tree' at screen 0.1461, 0.4351 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label 'iostream I/O' at screen 0.1461, 0.4033 right front font 'sans-serif,17' textcolor rgb '#555555'
set label '556 µs' at screen 0.9099, 0.4199 left front font 'sans-serif,21' textcolor rgb '#222222'
set label '56%' at screen 0.3641, 0.4199 center front font 'sans-serif Bold,18' textcolor rgb '#FFFFFF'
set label '13%' at screen 0.6160, 0.4199 center front font 'sans-serif Bold,18' textcolor rgb '#FFFFFF'
set label '32%' at screen 0.7807, 0.4199 center front font 'sans-serif Bold,18' textcolor rgb '#FFFFFF'
set label 'wide-tree' at screen 0.1461, 0.3246 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label 'scanf I/O' at screen 0.1461, 0.2928 right front font 'sans-serif,17' textcolor rgb '#555555'
set label '702 µs' at screen 0.9099, 0.3094 left front font 'sans-serif,21' textcolor rgb '#222222'
set label '52%' at screen 0.3502, 0.3094 center front font 'sans-serif Bold,18' textcolor rgb '#FFFFFF'
set label '10%' at screen 0.5785, 0.3094 center front font 'sans-serif Bold,18' textcolor rgb '#FFFFFF'
set label '38%' at screen 0.7571, 0.3094 center front font 'sans-serif Bold,18' textcolor rgb '#FFFFFF'
set label 'wide-tree' at screen 0.1461, 0.2141 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label 'digitlab I/O' at screen 0.1461, 0.1823 right front font 'sans-serif,17' textcolor rgb '#555555'
set label '111 µs' at screen 0.9099, 0.1989 left front font 'sans-serif,21' textcolor rgb '#222222'
set label '23%' at screen 0.2452, 0.1989 center front font 'sans-serif Bold,18' textcolor rgb '#FFFFFF'
set label '63%' at screen 0.5650, 0.1989 center front font 'sans-serif Bold,18' textcolor rgb '#FFFFFF'
set label '14%' at screen 0.8485, 0.1989 center front font 'sans-serif Bold,18' textcolor rgb '#FFFFFF'
plot \
  data index 0 using 1:3:1:2:3:4 with boxxyerror lc rgb '#44617B' fs solid border lc rgb '#44617B', \
  data index 1 using 1:3:1:2:3:4 with boxxyerror lc rgb '#7A7A7A' fs solid border lc rgb '#7A7A7A', \
  data index 2 using 1:3:1:2:3:4 with boxxyerror lc rgb '#B8452F' fs solid border lc rgb '#B8452F', \
  data index 3 using 1:3:1:2:3:4 with boxxyerror lc rgb '#44617B' fs solid border lc rgb '#44617B', \
  data index 4 using 1:3:1:2:3:4 with boxxyerror lc rgb '#7A7A7A' fs solid border lc rgb '#7A7A7A', \
  data index 5 using 1:3:1:2:3:4 with boxxyerror lc rgb '#B8452F' fs solid border lc rgb '#B8452F', \
  data index 6 using 1:3:1:2:3:4 with boxxyerror lc rgb '#44617B' fs solid border lc rgb '#44617B', \
  data index 7 using 1:3:1:2:3:4 with boxxyerror lc rgb '#7A7A7A' fs solid border lc rgb '#7A7A7A', \
  data index 8 using 1:3:1:2:3:4 with boxxyerror lc rgb '#B8452F' fs solid border lc rgb '#B8452F', \
  data index 9 using 1:3:1:2:3:4 with boxxyerror lc rgb '#44617B' fs solid border lc rgb '#44617B', \
  data index 10 using 1:3:1:2:3:4 with boxxyerror lc rgb '#7A7A7A' fs solid border lc rgb '#7A7A7A', \
  data index 11 using 1:3:1:2:3:4 with boxxyerror lc rgb '#B8452F' fs solid border lc rgb '#B8452F', \
  data index 12 using 1:3:1:2:3:4 with boxxyerror lc rgb '#44617B' fs solid border lc rgb '#44617B', \
  data index 13 using 1:3:1:2:3:4 with boxxyerror lc rgb '#7A7A7A' fs solid border lc rgb '#7A7A7A', \
  data index 14 using 1:3:1:2:3:4 with boxxyerror lc rgb '#B8452F' fs solid border lc rgb '#B8452F', \
  data index 15 using 1:3:1:2:3:4 with boxxyerror lc rgb '#44617B' fs solid border lc rgb '#44617B', \
  data index 16 using 1:3:1:2:3:4 with boxxyerror lc rgb '#7A7A7A' fs solid border lc rgb '#7A7A7A', \
  data index 17 using 1:3:1:2:3:4 with boxxyerror lc rgb '#B8452F' fs solid border lc rgb '#B8452F'

set terminal pngcairo size 1280,724 noenhanced font 'sans-serif,20' background '#FFFFFF' rounded \
  fontscale 0.75 pointscale 1.2 dashlength 0.8
set output 'bosumflat-io-redrawn.png'
replot
unset output

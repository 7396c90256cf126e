# Written by digitlab. Edit a copy of this script to change the figure.
# gnuplot digit-removal-io.gp draws it again, beside the original.
reset
set encoding utf8
data = 'digit-removal-io.dat'

set terminal svg size 1280,724 dynamic noenhanced font 'sans-serif,10' background '#FFFFFF' rounded
set output 'digit-removal-io-redrawn.svg'
unset key
set clip two
set lmargin at screen 0.1202
set rmargin at screen 0.9050
set tmargin at screen 0.8066
set bmargin at screen 0.1436
set border 1 lc rgb '#888888' lw 1.5
set label 'digit-removal at n = 1,000: where the time goes' at screen 0.0219, 0.9475 left front font 'sans-serif Bold,30' textcolor rgb '#111111'
set label 'Each bar is one whole job. Its total time is on the right.' at screen 0.0219, 0.8964 left front font 'sans-serif,20' textcolor rgb '#555555'
set label 'AMD EPYC (AVX2), g++ 12.2.0 -O3 -DNDEBUG; a full run' at screen 0.0219, 0.0276 left front font 'sans-serif,15' textcolor rgb '#6B6B6B'
set xrange [0:100]
set xtics nomirror scale 0 ('' 0, '' 20, '' 40, '' 60, '' 80, '' 100)
set grid xtics back lt 1 lc rgb '#E4E4E4' lw 1
set label '0' at screen 0.1202, 0.1160 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '20%' at screen 0.2771, 0.1160 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '40%' at screen 0.4341, 0.1160 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '60%' at screen 0.5911, 0.1160 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '80%' at screen 0.7480, 0.1160 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '100%' at screen 0.9050, 0.1160 center front font 'sans-serif,19' textcolor rgb '#444444'
set label 'share of the time' at screen 0.5126, 0.0718 center front font 'sans-serif,20' textcolor rgb '#555555'
set yrange [5.5:-0.5]
unset ytics
set object rectangle from screen 0.0219, 0.8522 to screen 0.0359, 0.8273 behind noclip fc rgb '#44617B' fs solid noborder
set label 'parse' at screen 0.0422, 0.8398 left front font 'sans-serif,19' textcolor rgb '#444444'
set object rectangle from screen 0.1074, 0.8522 to screen 0.1215, 0.8273 behind noclip fc rgb '#B8452F' fs solid noborder
set label 'solve' at screen 0.1277, 0.8398 left front font 'sans-serif,19' textcolor rgb '#444444'
set object rectangle from screen 0.1918, 0.8522 to screen 0.2058, 0.8273 behind noclip fc rgb '#7A7A7A' fs solid noborder
set label 'print' at screen 0.2121, 0.8398 left front font 'sans-serif,19' textcolor rgb '#444444'
set label 'string' at screen 0.1077, 0.7666 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label 'iostream I/O' at screen 0.1077, 0.7348 right front font 'sans-serif,17' textcolor rgb '#555555'
set label '156 µs' at screen 0.9159, 0.7514 left front font 'sans-serif,21' textcolor rgb '#222222'
set label '40%' at screen 0.2756, 0.7514 center front font 'sans-serif Bold,18' textcolor rgb '#FFFFFF'
set label '33%' at screen 0.5604, 0.7514 center front font 'sans-serif Bold,18' textcolor rgb '#FFFFFF'
set label '27%' at screen 0.7973, 0.7514 center front font 'sans-serif Bold,18' textcolor rgb '#FFFFFF'
set label 'string' at screen 0.1077, 0.6561 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label 'scanf I/O' at screen 0.1077, 0.6243 right front font 'sans-serif,17' textcolor rgb '#555555'
set label '191 µs' at screen 0.9159, 0.6409 left front font 'sans-serif,21' textcolor rgb '#222222'
set label '41%' at screen 0.2803, 0.6409 center front font 'sans-serif Bold,18' textcolor rgb '#FFFFFF'
set label '27%' at screen 0.5460, 0.6409 center front font 'sans-serif Bold,18' textcolor rgb '#FFFFFF'
set label '32%' at screen 0.7783, 0.6409 center front font 'sans-serif Bold,18' textcolor rgb '#FFFFFF'
set label 'string' at screen 0.1077, 0.5456 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label 'digitlab I/O' at screen 0.1077, 0.5138 right front font 'sans-serif,17' textcolor rgb '#555555'
set label '61.9 µs' at screen 0.9159, 0.5304 left front font 'sans-serif,21' textcolor rgb '#222222'
set label '12%' at screen 0.1657, 0.5304 center front font 'sans-serif Bold,18' textcolor rgb '#FFFFFF'
set label '83%' at screen 0.5379, 0.5304 center front font 'sans-serif Bold,18' textcolor rgb '#FFFFFF'
set label '5%' at screen 0.8848, 0.5304 center front font 'sans-serif Bold,18' textcolor rgb '#FFFFFF'
set label 'simd' at screen 0.1077, 0.4351 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label 'iostream I/O' at screen 0.1077, 0.4033 right front font 'sans-serif,17' textcolor rgb '#555555'
set label '106 µs' at screen 0.9159, 0.4199 left front font 'sans-serif,21' textcolor rgb '#222222'
set label '59%' at screen 0.3500, 0.4199 center front font 'sans-serif Bold,18' textcolor rgb '#FFFFFF'
set label '41%' at screen 0.7458, 0.4199 center front font 'sans-serif Bold,18' textcolor rgb '#FFFFFF'
set label 'simd' at screen 0.1077, 0.3246 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label 'scanf I/O' at screen 0.1077, 0.2928 right front font 'sans-serif,17' textcolor rgb '#555555'
set label '141 µs' at screen 0.9159, 0.3094 left front font 'sans-serif,21' textcolor rgb '#222222'
set label '55%' at screen 0.3378, 0.3094 center front font 'sans-serif Bold,18' textcolor rgb '#FFFFFF'
set label '44%' at screen 0.7328, 0.3094 center front font 'sans-serif Bold,18' textcolor rgb '#FFFFFF'
set label 'simd' at screen 0.1077, 0.2141 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label 'digitlab I/O' at screen 0.1077, 0.1823 right front font 'sans-serif,17' textcolor rgb '#555555'
set label '11.3 µs' at screen 0.9159, 0.1989 left front font 'sans-serif,21' textcolor rgb '#222222'
set label '64%' at screen 0.3698, 0.1989 center front font 'sans-serif Bold,18' textcolor rgb '#FFFFFF'
set label '8%' at screen 0.6513, 0.1989 center front font 'sans-serif Bold,18' textcolor rgb '#FFFFFF'
set label '28%' at screen 0.7941, 0.1989 center front font 'sans-serif Bold,18' textcolor rgb '#FFFFFF'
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
set output 'digit-removal-io-redrawn.png'
replot
unset output

# Written by digitlab. Edit a copy of this script to change the figure.
# gnuplot digit-removal-text.gp draws it again, beside the original.
reset
set encoding utf8
data = 'digit-removal-text.dat'

set terminal svg size 1280,692 dynamic noenhanced font 'sans-serif,10' background '#FFFFFF' rounded
set output 'digit-removal-text-redrawn.svg'
unset key
set clip two
set lmargin at screen 0.1512
set rmargin at screen 0.8822
set tmargin at screen 0.8439
set bmargin at screen 0.1503
set border 1 lc rgb '#888888' lw 1.5
set label 'digit-removal at n = 1,000, text to text' at screen 0.0219, 0.9451 left front font 'sans-serif Bold,30' textcolor rgb '#111111'
set label 'Shorter is faster. The thin line at a bar’s end is the spread.' at screen 0.0219, 0.8916 left front font 'sans-serif,20' textcolor rgb '#555555'
set label 'AMD EPYC (AVX2), g++ 12.2.0 -O3 -DNDEBUG; a full run' at screen 0.0219, 0.0289 left front font 'sans-serif,15' textcolor rgb '#6B6B6B'
set xrange [0:6.6641e-05]
set xtics nomirror scale 0 ('' 0, '' 1e-05, '' 2e-05, '' 3e-05, '' 4e-05, '' 5e-05, '' 6e-05)
set grid xtics back lt 1 lc rgb '#E4E4E4' lw 1
set label '0' at screen 0.1512, 0.1214 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '10 µs' at screen 0.2609, 0.1214 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '20 µs' at screen 0.3706, 0.1214 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '30 µs' at screen 0.4803, 0.1214 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '40 µs' at screen 0.5899, 0.1214 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '50 µs' at screen 0.6996, 0.1214 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '60 µs' at screen 0.8093, 0.1214 center front font 'sans-serif,19' textcolor rgb '#444444'
set label 'median time for one input' at screen 0.5167, 0.0751 center front font 'sans-serif,20' textcolor rgb '#555555'
set yrange [4.5:-0.5]
unset ytics
set label 'text-splice' at screen 0.1387, 0.7746 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '4.25 µs' at screen 0.2098, 0.7905 left front font 'sans-serif,21' textcolor rgb '#222222'
set label '15× faster' at screen 0.2098, 0.7572 left front font 'sans-serif,17' textcolor rgb '#555555'
set label 'simd' at screen 0.1387, 0.6358 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '11.3 µs' at screen 0.2881, 0.6517 left front font 'sans-serif,21' textcolor rgb '#222222'
set label '5.5× faster' at screen 0.2881, 0.6185 left front font 'sans-serif,17' textcolor rgb '#555555'
set label 'power-table' at screen 0.1387, 0.4971 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '14.9 µs' at screen 0.3299, 0.5130 left front font 'sans-serif,21' textcolor rgb '#222222'
set label '4.2× faster' at screen 0.3299, 0.4798 left front font 'sans-serif,17' textcolor rgb '#555555'
set label 'arithmetic' at screen 0.1387, 0.3584 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '31.2 µs' at screen 0.5136, 0.3743 left front font 'sans-serif,21' textcolor rgb '#222222'
set label '2.0× faster' at screen 0.5136, 0.3410 left front font 'sans-serif,17' textcolor rgb '#555555'
set label 'string' at screen 0.1387, 0.2197 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '62.1 µs' at screen 0.8718, 0.2355 left front font 'sans-serif,21' textcolor rgb '#222222'
set label 'the baseline' at screen 0.8718, 0.2023 left front font 'sans-serif,17' textcolor rgb '#555555'
plot \
  data index 0 using 1:3:1:2:3:4 with boxxyerror lc rgb '#E69F00' fs solid border lc rgb '#E69F00', \
  data index 1 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#222222' lw 2.5, \
  data index 2 using 1:3:1:2:3:4 with boxxyerror lc rgb '#009E73' fs solid border lc rgb '#009E73', \
  data index 3 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#222222' lw 2.5, \
  data index 4 using 1:3:1:2:3:4 with boxxyerror lc rgb '#CC79A7' fs solid border lc rgb '#CC79A7', \
  data index 5 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#222222' lw 2.5, \
  data index 6 using 1:3:1:2:3:4 with boxxyerror lc rgb '#0072B2' fs solid border lc rgb '#0072B2', \
  data index 7 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#222222' lw 2.5, \
  data index 8 using 1:3:1:2:3:4 with boxxyerror lc rgb '#D55E00' fs solid border lc rgb '#D55E00', \
  data index 9 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#222222' lw 2.5

set terminal pngcairo size 1280,692 noenhanced font 'sans-serif,20' background '#FFFFFF' rounded \
  fontscale 0.75 pointscale 1.2 dashlength 0.8
set output 'digit-removal-text-redrawn.png'
replot
unset output

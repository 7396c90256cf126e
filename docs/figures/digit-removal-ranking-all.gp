# Written by digitlab. Edit a copy of this script to change the figure.
# gnuplot digit-removal-ranking-all.gp draws it again, beside the original.
reset
set encoding utf8
data = 'digit-removal-ranking-all.dat'

set terminal svg size 1280,596 dynamic noenhanced font 'sans-serif,10' background '#FFFFFF' rounded
set output 'digit-removal-ranking-all-redrawn.svg'
unset key
set clip two
set lmargin at screen 0.1512
set rmargin at screen 0.8822
set tmargin at screen 0.8188
set bmargin at screen 0.1745
set border 1 lc rgb '#888888' lw 1.5
set label 'digit-removal at n = 1,000, solving alone' at screen 0.0219, 0.9362 left front font 'sans-serif Bold,30' textcolor rgb '#111111'
set label 'Shorter is faster. The thin line at a bar’s end is the spread.' at screen 0.0219, 0.8742 left front font 'sans-serif,20' textcolor rgb '#555555'
set label 'AMD EPYC (AVX2), g++ 12.2.0 -O3 -DNDEBUG; a full run' at screen 0.0219, 0.0336 left front font 'sans-serif,15' textcolor rgb '#6B6B6B'
set xrange [0:5.39308e-05]
set xtics nomirror scale 0 ('' 0, '' 1e-05, '' 2e-05, '' 3e-05, '' 4e-05, '' 5e-05)
set grid xtics back lt 1 lc rgb '#E4E4E4' lw 1
set label '0' at screen 0.1512, 0.1409 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '10 µs' at screen 0.2867, 0.1409 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '20 µs' at screen 0.4223, 0.1409 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '30 µs' at screen 0.5578, 0.1409 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '40 µs' at screen 0.6934, 0.1409 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '50 µs' at screen 0.8289, 0.1409 center front font 'sans-serif,19' textcolor rgb '#444444'
set label 'median time for one input' at screen 0.5167, 0.0872 center front font 'sans-serif,20' textcolor rgb '#555555'
set yrange [3.5:-0.5]
unset ytics
set label 'simd' at screen 0.1387, 0.7383 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '919 ns' at screen 0.1751, 0.7567 left front font 'sans-serif,21' textcolor rgb '#222222'
set label '56× faster' at screen 0.1751, 0.7181 left front font 'sans-serif,17' textcolor rgb '#555555'
set label 'power-table' at screen 0.1387, 0.5772 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '4.38 µs' at screen 0.2227, 0.5956 left front font 'sans-serif,21' textcolor rgb '#222222'
set label '12× faster' at screen 0.2227, 0.5570 left front font 'sans-serif,17' textcolor rgb '#555555'
set label 'arithmetic' at screen 0.1387, 0.4161 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '20.4 µs' at screen 0.4435, 0.4346 left front font 'sans-serif,21' textcolor rgb '#222222'
set label '2.5× faster' at screen 0.4435, 0.3960 left front font 'sans-serif,17' textcolor rgb '#555555'
set label 'string' at screen 0.1387, 0.2550 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '51.5 µs' at screen 0.8718, 0.2735 left front font 'sans-serif,21' textcolor rgb '#222222'
set label 'the baseline' at screen 0.8718, 0.2349 left front font 'sans-serif,17' textcolor rgb '#555555'
plot \
  data index 0 using 1:3:1:2:3:4 with boxxyerror lc rgb '#009E73' fs solid border lc rgb '#009E73', \
  data index 1 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#222222' lw 2.5, \
  data index 2 using 1:3:1:2:3:4 with boxxyerror lc rgb '#CC79A7' fs solid border lc rgb '#CC79A7', \
  data index 3 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#222222' lw 2.5, \
  data index 4 using 1:3:1:2:3:4 with boxxyerror lc rgb '#0072B2' fs solid border lc rgb '#0072B2', \
  data index 5 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#222222' lw 2.5, \
  data index 6 using 1:3:1:2:3:4 with boxxyerror lc rgb '#D55E00' fs solid border lc rgb '#D55E00', \
  data index 7 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#222222' lw 2.5

set terminal pngcairo size 1280,596 noenhanced font 'sans-serif,20' background '#FFFFFF' rounded \
  fontscale 0.75 pointscale 1.2 dashlength 0.8
set output 'digit-removal-ranking-all-redrawn.png'
replot
unset output

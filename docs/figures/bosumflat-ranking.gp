# Written by digitlab. Edit a copy of this script to change the figure.
# gnuplot bosumflat-ranking.gp draws it again, beside the original.
reset
set encoding utf8
data = 'bosumflat-ranking.dat'

set terminal svg size 1280,500 dynamic noenhanced font 'sans-serif,10' background '#FFFFFF' rounded
set output 'bosumflat-ranking-redrawn.svg'
unset key
set clip two
set lmargin at screen 0.1586
set rmargin at screen 0.8822
set tmargin at screen 0.7840
set bmargin at screen 0.2080
set border 1 lc rgb '#888888' lw 1.5
set label 'bosumflat at N = 5,000, solving alone' at screen 0.0219, 0.9240 left front font 'sans-serif Bold,30' textcolor rgb '#111111'
set label 'Shorter is faster. The thin line at a bar’s end is the spread.' at screen 0.0219, 0.8500 left front font 'sans-serif,20' textcolor rgb '#555555'
set label 'AMD EPYC (AVX2), g++ 12.2.0 -O3 -DNDEBUG; a full run' at screen 0.0219, 0.0400 left front font 'sans-serif,15' textcolor rgb '#6B6B6B'
set xrange [0:0.00482143]
set xtics nomirror scale 0 ('' 0, '' 0.001, '' 0.002, '' 0.003, '' 0.004)
set grid xtics back lt 1 lc rgb '#E4E4E4' lw 1
set label '0' at screen 0.1586, 0.1680 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '1 ms' at screen 0.3087, 0.1680 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '2 ms' at screen 0.4587, 0.1680 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '3 ms' at screen 0.6088, 0.1680 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '4 ms' at screen 0.7589, 0.1680 center front font 'sans-serif,19' textcolor rgb '#444444'
set label 'median time for one input' at screen 0.5204, 0.1040 center front font 'sans-serif,20' textcolor rgb '#555555'
set yrange [2.5:-0.5]
unset ytics
set label 'wide-tree' at screen 0.1461, 0.6880 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '69.7 µs' at screen 0.1820, 0.7100 left front font 'sans-serif,21' textcolor rgb '#222222'
set label '10× faster' at screen 0.1820, 0.6640 left front font 'sans-serif,17' textcolor rgb '#555555'
set label 'sort-fenwick' at screen 0.1461, 0.4960 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '722 µs' at screen 0.2901, 0.5180 left front font 'sans-serif,21' textcolor rgb '#222222'
set label 'the baseline' at screen 0.2901, 0.4720 left front font 'sans-serif,17' textcolor rgb '#555555'
set label 'pairs' at screen 0.1461, 0.3040 right front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '4.40 ms' at screen 0.8720, 0.3260 left front font 'sans-serif,21' textcolor rgb '#222222'
set label '6.1× slower' at screen 0.8720, 0.2800 left front font 'sans-serif,17' textcolor rgb '#555555'
plot \
  data index 0 using 1:3:1:2:3:4 with boxxyerror lc rgb '#009E73' fs solid border lc rgb '#009E73', \
  data index 1 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#222222' lw 2.5, \
  data index 2 using 1:3:1:2:3:4 with boxxyerror lc rgb '#0072B2' fs solid border lc rgb '#0072B2', \
  data index 3 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#222222' lw 2.5, \
  data index 4 using 1:3:1:2:3:4 with boxxyerror lc rgb '#D55E00' fs solid border lc rgb '#D55E00', \
  data index 5 using 3:2:($4-$3):(0) with vectors nohead lc rgb '#222222' lw 2.5

set terminal pngcairo size 1280,500 noenhanced font 'sans-serif,20' background '#FFFFFF' rounded \
  fontscale 0.75 pointscale 1.2 dashlength 0.8
set output 'bosumflat-ranking-redrawn.png'
replot
unset output

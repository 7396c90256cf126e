# Written by digitlab. Edit a copy of this script to change the figure.
# gnuplot bosumflat-speedup.gp draws it again, beside the original.
reset
set encoding utf8
data = 'bosumflat-speedup.dat'

set terminal svg size 1280,720 dynamic noenhanced font 'sans-serif,10' background '#FFFFFF' rounded
set output 'bosumflat-speedup-redrawn.svg'
unset key
set clip two
set lmargin at screen 0.1006
set rmargin at screen 0.8044
set tmargin at screen 0.8139
set bmargin at screen 0.1444
set border 1 lc rgb '#888888' lw 1.5
set label 'bosumflat: speed-up over sort-fenwick' at screen 0.0219, 0.9472 left front font 'sans-serif Bold,30' textcolor rgb '#111111'
set label 'Higher is faster. Where two lines cross, the better choice changes.' at screen 0.0219, 0.8958 left front font 'sans-serif,20' textcolor rgb '#555555'
set label 'AMD EPYC (AVX2), g++ 12.2.0 -O3 -DNDEBUG; a full run' at screen 0.0219, 0.0278 left front font 'sans-serif,15' textcolor rgb '#6B6B6B'
set logscale x
set xrange [6.60693:1.51356e+07]
set xtics nomirror scale 0 ('' 10, '' 100, '' 1000, '' 10000, '' 100000, '' 1e+06, '' 1e+07)
set grid xtics back lt 1 lc rgb '#E4E4E4' lw 1
set label '10' at screen 0.1206, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '100' at screen 0.2312, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '1,000' at screen 0.3419, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '10,000' at screen 0.4525, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '100,000' at screen 0.5632, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '1,000,000' at screen 0.6738, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '10,000,000' at screen 0.7845, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label 'N, the count of numbers' at screen 0.4525, 0.0722 center front font 'sans-serif,20' textcolor rgb '#555555'
set arrow from first 5000, graph 0 to first 5000, graph 1 nohead back lc rgb '#666666' lw 2 dt 2
set label 'the statement’s limit, 5,000' at screen 0.4192, 0.8347 center front font 'sans-serif,17' textcolor rgb '#555555'
set logscale y
set yrange [0.01:14.6043]
set ytics nomirror scale 0 ('' 0.01, '' 0.1, '' 1, '' 10)
set grid ytics back lt 1 lc rgb '#E4E4E4' lw 1
set label '0.01×' at screen 0.0928, 0.1444 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '0.1×' at screen 0.0928, 0.3560 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '1×' at screen 0.0928, 0.5675 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '10×' at screen 0.0928, 0.7791 right front font 'sans-serif,19' textcolor rgb '#444444'
set label 'times as fast as sort-fenwick' at screen 0.0281, 0.4792 center rotate by 90 font 'sans-serif,20' textcolor rgb '#555555'
set label '' at screen 0.8310, 0.1847 front point lc rgb '#D55E00' pt 7 ps 2 lw 2.5
set label 'pairs' at screen 0.8450, 0.1847 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '0.0071× at 100,000' at screen 0.8450, 0.1542 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.7845, 0.5675 to screen 0.7845, 0.5675 nohead back lw 1.2 dt 3 lc rgb '#0072B2'
set arrow from screen 0.7845, 0.5675 to screen 0.8232, 0.5675 nohead back lw 1.2 dt 3 lc rgb '#0072B2'
set label '' at screen 0.8310, 0.5675 front point lc rgb '#0072B2' pt 5 ps 2 lw 2.5
set label 'sort-fenwick' at screen 0.8450, 0.5675 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label 'the baseline' at screen 0.8450, 0.5370 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.7845, 0.6735 to screen 0.7845, 0.6735 nohead back lw 1.2 dt 3 lc rgb '#009E73'
set arrow from screen 0.7845, 0.6735 to screen 0.8232, 0.6735 nohead back lw 1.2 dt 3 lc rgb '#009E73'
set label '' at screen 0.8310, 0.6735 front point lc rgb '#009E73' pt 9 ps 2 lw 2.5
set label 'wide-tree' at screen 0.8450, 0.6735 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '3.2× at 10,000,000' at screen 0.8450, 0.6429 left front font 'sans-serif,17' textcolor rgb '#555555'
plot \
  data index 0 using 1:3:4 with filledcurves fc rgb '#D55E00' fs transparent solid 0.2 noborder, \
  data index 1 using 1:3:4 with filledcurves fc rgb '#0072B2' fs transparent solid 0.2 noborder, \
  data index 2 using 1:3:4 with filledcurves fc rgb '#009E73' fs transparent solid 0.2 noborder, \
  data index 0 using 1:2 with lines lc rgb '#D55E00' lw 3, \
  data index 0 using 1:2 with points lc rgb '#D55E00' pt 7 ps 1.2 lw 2.5, \
  data index 1 using 1:2 with lines lc rgb '#0072B2' lw 3, \
  data index 1 using 1:2 with points lc rgb '#0072B2' pt 5 ps 1.2 lw 2.5, \
  data index 2 using 1:2 with lines lc rgb '#009E73' lw 3, \
  data index 2 using 1:2 with points lc rgb '#009E73' pt 9 ps 1.2 lw 2.5

set terminal pngcairo size 1280,720 noenhanced font 'sans-serif,20' background '#FFFFFF' rounded \
  fontscale 0.75 pointscale 1.2 dashlength 0.8
set output 'bosumflat-speedup-redrawn.png'
replot
unset output

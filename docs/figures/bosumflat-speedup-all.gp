# Written by digitlab. Edit a copy of this script to change the figure.
# gnuplot bosumflat-speedup-all.gp draws it again, beside the original.
reset
set encoding utf8
data = 'bosumflat-speedup-all.dat'

set terminal svg size 1280,720 dynamic noenhanced font 'sans-serif,10' background '#FFFFFF' rounded
set output 'bosumflat-speedup-all-redrawn.svg'
unset key
set clip two
set lmargin at screen 0.1006
set rmargin at screen 0.7671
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
set label '10' at screen 0.1195, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '100' at screen 0.2243, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '1,000' at screen 0.3291, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '10,000' at screen 0.4339, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '100,000' at screen 0.5387, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '1,000,000' at screen 0.6435, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '10,000,000' at screen 0.7483, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label 'N, the count of numbers' at screen 0.4339, 0.0722 center front font 'sans-serif,20' textcolor rgb '#555555'
set arrow from first 5000, graph 0 to first 5000, graph 1 nohead back lc rgb '#666666' lw 2 dt 2
set label 'the statement’s limit, 5,000' at screen 0.4023, 0.8347 center front font 'sans-serif,17' textcolor rgb '#555555'
set logscale y
set yrange [0.01:34.9831]
set ytics nomirror scale 0 ('' 0.01, '' 0.1, '' 1, '' 10)
set grid ytics back lt 1 lc rgb '#E4E4E4' lw 1
set label '0.01×' at screen 0.0928, 0.1444 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '0.1×' at screen 0.0928, 0.3333 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '1×' at screen 0.0928, 0.5222 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '10×' at screen 0.0928, 0.7112 right front font 'sans-serif,19' textcolor rgb '#444444'
set label 'times as fast as sort-fenwick' at screen 0.0281, 0.4792 center rotate by 90 font 'sans-serif,20' textcolor rgb '#555555'
set label '' at screen 0.7937, 0.2542 front point lc rgb '#D55E00' pt 7 ps 2 lw 2.5
set label 'pairs' at screen 0.8078, 0.2542 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '0.0071× at 100,000' at screen 0.8078, 0.2236 left front font 'sans-serif,17' textcolor rgb '#555555'
set label '' at screen 0.7937, 0.1847 front point lc rgb '#CC79A7' pt 13 ps 2 lw 2.5
set label 'pairs-simd' at screen 0.8078, 0.1847 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '0.038× at 100,000' at screen 0.8078, 0.1542 left front font 'sans-serif,17' textcolor rgb '#555555'
set label '' at screen 0.7937, 0.3666 front point lc rgb '#E69F00' pt 11 ps 2 lw 2.5
set label 'merge-count' at screen 0.8078, 0.3666 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '0.26× at 1,000,000' at screen 0.8078, 0.3360 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.7483, 0.5222 to screen 0.7483, 0.5222 nohead back lw 1.2 dt 3 lc rgb '#0072B2'
set arrow from screen 0.7483, 0.5222 to screen 0.7859, 0.4613 nohead back lw 1.2 dt 3 lc rgb '#0072B2'
set label '' at screen 0.7937, 0.4613 front point lc rgb '#0072B2' pt 5 ps 2 lw 2.5
set label 'sort-fenwick' at screen 0.8078, 0.4613 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label 'the baseline' at screen 0.8078, 0.4308 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.7483, 0.6153 to screen 0.7483, 0.6153 nohead back lw 1.2 dt 3 lc rgb '#332288'
set arrow from screen 0.7483, 0.6153 to screen 0.7859, 0.6002 nohead back lw 1.2 dt 3 lc rgb '#332288'
set label '' at screen 0.7937, 0.6002 front point lc rgb '#332288' pt 15 ps 2 lw 2.5
set label 'counting-fenwick' at screen 0.8078, 0.6002 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '3.1× at 10,000,000' at screen 0.8078, 0.5696 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.7483, 0.5294 to screen 0.7483, 0.5294 nohead back lw 1.2 dt 3 lc rgb '#56B4E9'
set arrow from screen 0.7483, 0.5294 to screen 0.7859, 0.5308 nohead back lw 1.2 dt 3 lc rgb '#56B4E9'
set label '' at screen 0.7937, 0.5308 front point lc rgb '#56B4E9' pt 6 ps 2 lw 2.5
set label 'prefix-grid' at screen 0.8078, 0.5308 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '1.1× at 10,000,000' at screen 0.8078, 0.5002 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.7483, 0.6168 to screen 0.7483, 0.6168 nohead back lw 1.2 dt 3 lc rgb '#009E73'
set arrow from screen 0.7483, 0.6168 to screen 0.7859, 0.6696 nohead back lw 1.2 dt 3 lc rgb '#009E73'
set label '' at screen 0.7937, 0.6696 front point lc rgb '#009E73' pt 9 ps 2 lw 2.5
set label 'wide-tree' at screen 0.8078, 0.6696 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '3.2× at 10,000,000' at screen 0.8078, 0.6391 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.7483, 0.7171 to screen 0.7483, 0.7171 nohead back lw 1.2 dt 3 lc rgb '#222222'
set arrow from screen 0.7483, 0.7171 to screen 0.7859, 0.7391 nohead back lw 1.2 dt 3 lc rgb '#222222'
set label '' at screen 0.7937, 0.7391 front point lc rgb '#222222' pt 4 ps 2 lw 2.5
set label 'histogram-sweep' at screen 0.8078, 0.7391 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '11× at 10,000,000' at screen 0.8078, 0.7085 left front font 'sans-serif,17' textcolor rgb '#555555'
plot \
  data index 0 using 1:3:4 with filledcurves fc rgb '#D55E00' fs transparent solid 0.2 noborder, \
  data index 1 using 1:3:4 with filledcurves fc rgb '#CC79A7' fs transparent solid 0.2 noborder, \
  data index 2 using 1:3:4 with filledcurves fc rgb '#E69F00' fs transparent solid 0.2 noborder, \
  data index 3 using 1:3:4 with filledcurves fc rgb '#0072B2' fs transparent solid 0.2 noborder, \
  data index 4 using 1:3:4 with filledcurves fc rgb '#332288' fs transparent solid 0.2 noborder, \
  data index 5 using 1:3:4 with filledcurves fc rgb '#56B4E9' fs transparent solid 0.2 noborder, \
  data index 6 using 1:3:4 with filledcurves fc rgb '#009E73' fs transparent solid 0.2 noborder, \
  data index 7 using 1:3:4 with filledcurves fc rgb '#222222' fs transparent solid 0.2 noborder, \
  data index 0 using 1:2 with lines lc rgb '#D55E00' lw 3, \
  data index 0 using 1:2 with points lc rgb '#D55E00' pt 7 ps 1.2 lw 2.5, \
  data index 1 using 1:2 with lines lc rgb '#CC79A7' lw 3, \
  data index 1 using 1:2 with points lc rgb '#CC79A7' pt 13 ps 1.2 lw 2.5, \
  data index 2 using 1:2 with lines lc rgb '#E69F00' lw 3, \
  data index 2 using 1:2 with points lc rgb '#E69F00' pt 11 ps 1.2 lw 2.5, \
  data index 3 using 1:2 with lines lc rgb '#0072B2' lw 3, \
  data index 3 using 1:2 with points lc rgb '#0072B2' pt 5 ps 1.2 lw 2.5, \
  data index 4 using 1:2 with lines lc rgb '#332288' lw 3, \
  data index 4 using 1:2 with points lc rgb '#332288' pt 15 ps 1.2 lw 2.5, \
  data index 5 using 1:2 with lines lc rgb '#56B4E9' lw 3, \
  data index 5 using 1:2 with points lc rgb '#56B4E9' pt 6 ps 1.2 lw 2.5, \
  data index 6 using 1:2 with lines lc rgb '#009E73' lw 3, \
  data index 6 using 1:2 with points lc rgb '#009E73' pt 9 ps 1.2 lw 2.5, \
  data index 7 using 1:2 with lines lc rgb '#222222' lw 3, \
  data index 7 using 1:2 with points lc rgb '#222222' pt 4 ps 1.2 lw 2.5

set terminal pngcairo size 1280,720 noenhanced font 'sans-serif,20' background '#FFFFFF' rounded \
  fontscale 0.75 pointscale 1.2 dashlength 0.8
set output 'bosumflat-speedup-all-redrawn.png'
replot
unset output

# Written by digitlab. Edit a copy of this script to change the figure.
# gnuplot guessing-bits-all.gp draws it again, beside the original.
reset
set encoding utf8
data = 'guessing-bits-all.dat'

set terminal svg size 1280,720 dynamic noenhanced font 'sans-serif,10' background '#FFFFFF' rounded
set output 'guessing-bits-all-redrawn.svg'
unset key
set clip two
set lmargin at screen 0.0843
set rmargin at screen 0.8101
set tmargin at screen 0.8139
set bmargin at screen 0.1444
set border 1 lc rgb '#888888' lw 1.5
set label 'guessing at K = 99: uncertainty left' at screen 0.0219, 0.9472 left front font 'sans-serif Bold,30' textcolor rgb '#111111'
set label 'Steeper is better: each bit halves the secrets that are still possible.' at screen 0.0219, 0.8958 left front font 'sans-serif,20' textcolor rgb '#555555'
set label 'Counted in queries, which are the same on every machine; a full run' at screen 0.0219, 0.0278 left front font 'sans-serif,15' textcolor rgb '#6B6B6B'
set xrange [0:616.97]
set xtics nomirror scale 0 ('' 0, '' 100, '' 200, '' 300, '' 400, '' 500, '' 600)
set grid xtics back lt 1 lc rgb '#E4E4E4' lw 1
set label '0' at screen 0.0843, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '100' at screen 0.2019, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '200' at screen 0.3196, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '300' at screen 0.4372, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '400' at screen 0.5549, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '500' at screen 0.6725, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '600' at screen 0.7902, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label 'queries so far' at screen 0.4472, 0.0722 center front font 'sans-serif,20' textcolor rgb '#555555'
set arrow from first 300, graph 0 to first 300, graph 1 nohead back lc rgb '#666666' lw 2 dt 2
set label 'the limit, 300' at screen 0.4372, 0.8347 center front font 'sans-serif,17' textcolor rgb '#555555'
set yrange [0:338.767]
set ytics nomirror scale 0 ('' 0, '' 50, '' 100, '' 150, '' 200, '' 250, '' 300)
set grid ytics back lt 1 lc rgb '#E4E4E4' lw 1
set label '0' at screen 0.0765, 0.1444 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '50' at screen 0.0765, 0.2433 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '100' at screen 0.0765, 0.3421 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '150' at screen 0.0765, 0.4409 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '200' at screen 0.0765, 0.5397 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '250' at screen 0.0765, 0.6385 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '300' at screen 0.0765, 0.7373 right front font 'sans-serif,19' textcolor rgb '#444444'
set label 'mean bits left (an upper bound)' at screen 0.0281, 0.4792 center rotate by 90 font 'sans-serif,20' textcolor rgb '#555555'
set label '' at screen 0.8367, 0.8097 front point lc rgb '#D55E00' pt 7 ps 2 lw 2.5
set label 'yes-no' at screen 0.8508, 0.8097 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '0.61 bits a query' at screen 0.8508, 0.7792 left front font 'sans-serif,17' textcolor rgb '#555555'
set label '' at screen 0.8367, 0.7403 front point lc rgb '#0072B2' pt 5 ps 2 lw 2.5
set label 'three-probe' at screen 0.8508, 0.7403 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '1.50 bits a query' at screen 0.8508, 0.7097 left front font 'sans-serif,17' textcolor rgb '#555555'
set label '' at screen 0.8367, 0.6708 front point lc rgb '#009E73' pt 9 ps 2 lw 2.5
set label 'two-pass' at screen 0.8508, 0.6708 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '2.06 bits a query' at screen 0.8508, 0.6403 left front font 'sans-serif,17' textcolor rgb '#555555'
set label '' at screen 0.8367, 0.6014 front point lc rgb '#CC79A7' pt 13 ps 2 lw 2.5
set label 'blocks' at screen 0.8508, 0.6014 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '2.18 bits a query' at screen 0.8508, 0.5708 left front font 'sans-serif,17' textcolor rgb '#555555'
set label '' at screen 0.8367, 0.5319 front point lc rgb '#222222' pt 4 ps 2 lw 2.5
set label 'best-average' at screen 0.8508, 0.5319 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '2.38 bits a query' at screen 0.8508, 0.5014 left front font 'sans-serif,17' textcolor rgb '#555555'
plot \
  data index 0 using 1:2 with lines lc rgb '#D55E00' lw 3, \
  data index 1 using 1:2 with points lc rgb '#D55E00' pt 7 ps 1.5 lw 2.5, \
  data index 2 using 1:2 with lines lc rgb '#0072B2' lw 3, \
  data index 3 using 1:2 with points lc rgb '#0072B2' pt 5 ps 1.5 lw 2.5, \
  data index 4 using 1:2 with lines lc rgb '#009E73' lw 3, \
  data index 5 using 1:2 with points lc rgb '#009E73' pt 9 ps 1.5 lw 2.5, \
  data index 6 using 1:2 with lines lc rgb '#CC79A7' lw 3, \
  data index 7 using 1:2 with points lc rgb '#CC79A7' pt 13 ps 1.5 lw 2.5, \
  data index 8 using 1:2 with lines lc rgb '#222222' lw 3, \
  data index 9 using 1:2 with points lc rgb '#222222' pt 4 ps 1.5 lw 2.5

set terminal pngcairo size 1280,720 noenhanced font 'sans-serif,20' background '#FFFFFF' rounded \
  fontscale 0.75 pointscale 1.2 dashlength 0.8
set output 'guessing-bits-all-redrawn.png'
replot
unset output

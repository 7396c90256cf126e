# Written by digitlab. Edit a copy of this script to change the figure.
# gnuplot guessing-queries-all.gp draws it again, beside the original.
reset
set encoding utf8
data = 'guessing-queries-all.dat'

set terminal svg size 1280,720 dynamic noenhanced font 'sans-serif,10' background '#FFFFFF' rounded
set output 'guessing-queries-all-redrawn.svg'
unset key
set clip two
set lmargin at screen 0.0843
set rmargin at screen 0.7890
set tmargin at screen 0.8417
set bmargin at screen 0.1444
set border 1 lc rgb '#888888' lw 1.5
set label 'guessing: mean queries against K' at screen 0.0219, 0.9472 left front font 'sans-serif Bold,30' textcolor rgb '#111111'
set label 'Lower is better. Every strategy plays the same seeded secrets.' at screen 0.0219, 0.8958 left front font 'sans-serif,20' textcolor rgb '#555555'
set label 'Counted in queries, which are the same on every machine; a full run' at screen 0.0219, 0.0278 left front font 'sans-serif,15' textcolor rgb '#6B6B6B'
set xrange [0:101.97]
set xtics nomirror scale 0 ('' 0, '' 20, '' 40, '' 60, '' 80, '' 100)
set grid xtics back lt 1 lc rgb '#E4E4E4' lw 1
set label '0' at screen 0.0843, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '20' at screen 0.2225, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '40' at screen 0.3607, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '60' at screen 0.4990, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '80' at screen 0.6372, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '100' at screen 0.7754, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label 'K, the secret’s length' at screen 0.4367, 0.0722 center front font 'sans-serif,20' textcolor rgb '#555555'
set yrange [0:420]
set ytics nomirror scale 0 ('' 0, '' 100, '' 200, '' 300, '' 400)
set grid ytics back lt 1 lc rgb '#E4E4E4' lw 1
set label '0' at screen 0.0765, 0.1444 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '100' at screen 0.0765, 0.3104 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '200' at screen 0.0765, 0.4765 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '300' at screen 0.0765, 0.6425 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '400' at screen 0.0765, 0.8085 right front font 'sans-serif,19' textcolor rgb '#444444'
set label 'queries' at screen 0.0281, 0.4931 center rotate by 90 font 'sans-serif,20' textcolor rgb '#555555'
set arrow from screen 0.7685, 0.6425 to screen 0.7685, 0.6425 nohead back lw 1.2 dt 3 lc rgb '#555555'
set arrow from screen 0.7685, 0.6425 to screen 0.8078, 0.6431 nohead back lw 1.2 dt 3 lc rgb '#555555'
set label 'the limit, 300' at screen 0.8109, 0.6431 left front font 'sans-serif,19' textcolor rgb '#444444'
set arrow from screen 0.7685, 0.3187 to screen 0.7685, 0.3187 nohead back lw 1.2 dt 3 lc rgb '#555555'
set arrow from screen 0.7685, 0.3187 to screen 0.8078, 0.3236 nohead back lw 1.2 dt 3 lc rgb '#555555'
set label 'lower bound, 105' at screen 0.8109, 0.3236 left front font 'sans-serif,19' textcolor rgb '#444444'
set label 'on any worst case' at screen 0.8109, 0.2931 left front font 'sans-serif,17' textcolor rgb '#555555'
set label '' at screen 0.8156, 0.8375 front point lc rgb '#E69F00' pt 11 ps 2 lw 2.5
set label 'enumerate' at screen 0.8296, 0.8375 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label 'mean 4968.1 at K = 4' at screen 0.8296, 0.8069 left front font 'sans-serif,17' textcolor rgb '#555555'
set label '' at screen 0.8156, 0.7681 front point lc rgb '#D55E00' pt 7 ps 2 lw 2.5
set label 'yes-no' at screen 0.8296, 0.7681 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label 'mean 534.8' at screen 0.8296, 0.7375 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.7685, 0.5073 to screen 0.7685, 0.5073 nohead back lw 1.2 dt 3 lc rgb '#0072B2'
set arrow from screen 0.7685, 0.5073 to screen 0.8078, 0.6014 nohead back lw 1.2 dt 3 lc rgb '#0072B2'
set label '' at screen 0.8156, 0.6014 front point lc rgb '#0072B2' pt 5 ps 2 lw 2.5
set label 'three-probe' at screen 0.8296, 0.6014 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label 'mean 218.6' at screen 0.8296, 0.5708 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.7685, 0.4089 to screen 0.7685, 0.4089 nohead back lw 1.2 dt 3 lc rgb '#009E73'
set arrow from screen 0.7685, 0.4089 to screen 0.8078, 0.5319 nohead back lw 1.2 dt 3 lc rgb '#009E73'
set label '' at screen 0.8156, 0.5319 front point lc rgb '#009E73' pt 9 ps 2 lw 2.5
set label 'two-pass' at screen 0.8296, 0.5319 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label 'mean 159.3' at screen 0.8296, 0.5014 left front font 'sans-serif,17' textcolor rgb '#555555'
set label '' at screen 0.8156, 0.2542 front point lc rgb '#332288' pt 15 ps 2 lw 2.5
set label 'minimax' at screen 0.8296, 0.2542 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label 'mean 7.3 at K = 5' at screen 0.8296, 0.2236 left front font 'sans-serif,17' textcolor rgb '#555555'
set label '' at screen 0.8156, 0.1847 front point lc rgb '#56B4E9' pt 6 ps 2 lw 2.5
set label 'exact' at screen 0.8296, 0.1847 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label 'mean 4.6 at K = 3' at screen 0.8296, 0.1542 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.7685, 0.3949 to screen 0.7685, 0.3949 nohead back lw 1.2 dt 3 lc rgb '#CC79A7'
set arrow from screen 0.7685, 0.3949 to screen 0.8078, 0.4625 nohead back lw 1.2 dt 3 lc rgb '#CC79A7'
set label '' at screen 0.8156, 0.4625 front point lc rgb '#CC79A7' pt 13 ps 2 lw 2.5
set label 'blocks' at screen 0.8296, 0.4625 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label 'mean 150.9' at screen 0.8296, 0.4319 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.7685, 0.3735 to screen 0.7685, 0.3735 nohead back lw 1.2 dt 3 lc rgb '#222222'
set arrow from screen 0.7685, 0.3735 to screen 0.8078, 0.3931 nohead back lw 1.2 dt 3 lc rgb '#222222'
set label '' at screen 0.8156, 0.3931 front point lc rgb '#222222' pt 4 ps 2 lw 2.5
set label 'best-average' at screen 0.8296, 0.3931 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label 'mean 138.0' at screen 0.8296, 0.3625 left front font 'sans-serif,17' textcolor rgb '#555555'
plot \
  data index 0 using 1:2 with lines lc rgb '#555555' lw 2 dt 2, \
  data index 1 using 1:2 with lines lc rgb '#555555' lw 2 dt 2, \
  data index 2 using 1:2 with lines lc rgb '#E69F00' lw 3, \
  data index 2 using 1:2 with points lc rgb '#E69F00' pt 11 ps 1.5 lw 2.5, \
  data index 3 using 1:2 with lines lc rgb '#D55E00' lw 3, \
  data index 3 using 1:2 with points lc rgb '#D55E00' pt 7 ps 1.2 lw 2.5, \
  data index 4 using 1:2 with lines lc rgb '#0072B2' lw 3, \
  data index 4 using 1:2 with points lc rgb '#0072B2' pt 5 ps 1.2 lw 2.5, \
  data index 5 using 1:2 with lines lc rgb '#009E73' lw 3, \
  data index 5 using 1:2 with points lc rgb '#009E73' pt 9 ps 1.2 lw 2.5, \
  data index 6 using 1:2 with lines lc rgb '#332288' lw 3, \
  data index 6 using 1:2 with points lc rgb '#332288' pt 15 ps 1.5 lw 2.5, \
  data index 7 using 1:2 with lines lc rgb '#56B4E9' lw 3, \
  data index 7 using 1:2 with points lc rgb '#56B4E9' pt 6 ps 1.5 lw 2.5, \
  data index 8 using 1:2 with lines lc rgb '#CC79A7' lw 3, \
  data index 8 using 1:2 with points lc rgb '#CC79A7' pt 13 ps 1.2 lw 2.5, \
  data index 9 using 1:2 with lines lc rgb '#222222' lw 3, \
  data index 9 using 1:2 with points lc rgb '#222222' pt 4 ps 1.2 lw 2.5

set terminal pngcairo size 1280,720 noenhanced font 'sans-serif,20' background '#FFFFFF' rounded \
  fontscale 0.75 pointscale 1.2 dashlength 0.8
set output 'guessing-queries-all-redrawn.png'
replot
unset output

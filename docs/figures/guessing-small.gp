# Written by digitlab. Edit a copy of this script to change the figure.
# gnuplot guessing-small.gp draws it again, beside the original.
reset
set encoding utf8
data = 'guessing-small.dat'

set terminal svg size 1280,720 dynamic noenhanced font 'sans-serif,10' background '#FFFFFF' rounded
set output 'guessing-small-redrawn.svg'
unset key
set clip two
set lmargin at screen 0.0843
set rmargin at screen 0.8088
set tmargin at screen 0.8417
set bmargin at screen 0.1444
set border 1 lc rgb '#888888' lw 1.5
set label 'guessing: the worst game seen on short secrets' at screen 0.0219, 0.9472 left front font 'sans-serif Bold,30' textcolor rgb '#111111'
set label 'Lower is better. Strategies that search every secret can play only here.' at screen 0.0219, 0.8958 left front font 'sans-serif,20' textcolor rgb '#555555'
set label 'Counted in queries, which are the same on every machine; a full run' at screen 0.0219, 0.0278 left front font 'sans-serif,15' textcolor rgb '#6B6B6B'
set xrange [0.8:7.21]
set xtics nomirror scale 0 ('' 1, '' 2, '' 3, '' 4, '' 5, '' 6, '' 7)
set grid xtics back lt 1 lc rgb '#E4E4E4' lw 1
set label '1' at screen 0.1069, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '2' at screen 0.2199, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '3' at screen 0.3330, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '4' at screen 0.4460, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '5' at screen 0.5590, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '6' at screen 0.6720, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label '7' at screen 0.7851, 0.1167 center front font 'sans-serif,19' textcolor rgb '#444444'
set label 'K, the secret’s length' at screen 0.4466, 0.0722 center front font 'sans-serif,20' textcolor rgb '#555555'
set logscale y
set yrange [1.54903:420]
set ytics nomirror scale 0 ('' 2, '' 5, '' 10, '' 20, '' 50, '' 100, '' 200)
set grid ytics back lt 1 lc rgb '#E4E4E4' lw 1
set label '2' at screen 0.0765, 0.1762 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '5' at screen 0.0765, 0.2903 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '10' at screen 0.0765, 0.3765 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '20' at screen 0.0765, 0.4628 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '50' at screen 0.0765, 0.5768 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '100' at screen 0.0765, 0.6631 right front font 'sans-serif,19' textcolor rgb '#444444'
set label '200' at screen 0.0765, 0.7493 right front font 'sans-serif,19' textcolor rgb '#444444'
set label 'queries' at screen 0.0281, 0.4931 center rotate by 90 font 'sans-serif,20' textcolor rgb '#555555'
set arrow from screen 0.7851, 0.7998 to screen 0.7851, 0.7998 nohead back lw 1.2 dt 3 lc rgb '#555555'
set arrow from screen 0.7851, 0.7998 to screen 0.8276, 0.7681 nohead back lw 1.2 dt 3 lc rgb '#555555'
set label 'the limit, 300' at screen 0.8307, 0.7681 left front font 'sans-serif,19' textcolor rgb '#444444'
set arrow from screen 0.7851, 0.3634 to screen 0.7851, 0.3634 nohead back lw 1.2 dt 3 lc rgb '#555555'
set arrow from screen 0.7851, 0.3634 to screen 0.8276, 0.2542 nohead back lw 1.2 dt 3 lc rgb '#555555'
set label 'lower bound, 9' at screen 0.8307, 0.2542 left front font 'sans-serif,19' textcolor rgb '#444444'
set label 'on any worst case' at screen 0.8307, 0.2236 left front font 'sans-serif,17' textcolor rgb '#555555'
set label '' at screen 0.8354, 0.8375 front point lc rgb '#E69F00' pt 11 ps 2 lw 2.5
set label 'enumerate' at screen 0.8494, 0.8375 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '10,000 at K = 4' at screen 0.8494, 0.8069 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.7851, 0.6075 to screen 0.7851, 0.6075 nohead back lw 1.2 dt 3 lc rgb '#D55E00'
set arrow from screen 0.7851, 0.6075 to screen 0.8276, 0.6708 nohead back lw 1.2 dt 3 lc rgb '#D55E00'
set label '' at screen 0.8354, 0.6708 front point lc rgb '#D55E00' pt 7 ps 2 lw 2.5
set label 'yes-no' at screen 0.8494, 0.6708 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '64 at K = 7' at screen 0.8494, 0.6403 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.7851, 0.4746 to screen 0.7851, 0.4746 nohead back lw 1.2 dt 3 lc rgb '#0072B2'
set arrow from screen 0.7851, 0.4746 to screen 0.8276, 0.6014 nohead back lw 1.2 dt 3 lc rgb '#0072B2'
set label '' at screen 0.8354, 0.6014 front point lc rgb '#0072B2' pt 5 ps 2 lw 2.5
set label 'three-probe' at screen 0.8494, 0.6014 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '22 at K = 7' at screen 0.8494, 0.5708 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.7851, 0.4270 to screen 0.7851, 0.4270 nohead back lw 1.2 dt 3 lc rgb '#009E73'
set arrow from screen 0.7851, 0.4270 to screen 0.8276, 0.5319 nohead back lw 1.2 dt 3 lc rgb '#009E73'
set label '' at screen 0.8354, 0.5319 front point lc rgb '#009E73' pt 9 ps 2 lw 2.5
set label 'two-pass' at screen 0.8494, 0.5319 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '15 at K = 7' at screen 0.8494, 0.5014 left front font 'sans-serif,17' textcolor rgb '#555555'
set label '' at screen 0.8354, 0.3236 front point lc rgb '#332288' pt 15 ps 2 lw 2.5
set label 'minimax' at screen 0.8494, 0.3236 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '10 at K = 5' at screen 0.8494, 0.2931 left front font 'sans-serif,17' textcolor rgb '#555555'
set label '' at screen 0.8354, 0.1847 front point lc rgb '#56B4E9' pt 6 ps 2 lw 2.5
set label 'exact' at screen 0.8494, 0.1847 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '5 at K = 3' at screen 0.8494, 0.1542 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.7851, 0.3992 to screen 0.7851, 0.3992 nohead back lw 1.2 dt 3 lc rgb '#CC79A7'
set arrow from screen 0.7851, 0.3992 to screen 0.8276, 0.3931 nohead back lw 1.2 dt 3 lc rgb '#CC79A7'
set label '' at screen 0.8354, 0.3931 front point lc rgb '#CC79A7' pt 13 ps 2 lw 2.5
set label 'blocks' at screen 0.8494, 0.3931 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '12 at K = 7' at screen 0.8494, 0.3625 left front font 'sans-serif,17' textcolor rgb '#555555'
set arrow from screen 0.7851, 0.4184 to screen 0.7851, 0.4184 nohead back lw 1.2 dt 3 lc rgb '#222222'
set arrow from screen 0.7851, 0.4184 to screen 0.8276, 0.4625 nohead back lw 1.2 dt 3 lc rgb '#222222'
set label '' at screen 0.8354, 0.4625 front point lc rgb '#222222' pt 4 ps 2 lw 2.5
set label 'best-average' at screen 0.8494, 0.4625 left front font 'sans-serif Bold,21' textcolor rgb '#222222'
set label '14 at K = 7' at screen 0.8494, 0.4319 left front font 'sans-serif,17' textcolor rgb '#555555'
plot \
  data index 0 using 1:2 with lines lc rgb '#555555' lw 2 dt 2, \
  data index 1 using 1:2 with lines lc rgb '#555555' lw 2 dt 2, \
  data index 2 using 1:2 with lines lc rgb '#E69F00' lw 3, \
  data index 2 using 1:2 with points lc rgb '#E69F00' pt 11 ps 1.5 lw 2.5, \
  data index 3 using 1:2 with lines lc rgb '#D55E00' lw 3, \
  data index 3 using 1:2 with points lc rgb '#D55E00' pt 7 ps 1.5 lw 2.5, \
  data index 4 using 1:2 with lines lc rgb '#0072B2' lw 3, \
  data index 4 using 1:2 with points lc rgb '#0072B2' pt 5 ps 1.5 lw 2.5, \
  data index 5 using 1:2 with lines lc rgb '#009E73' lw 3, \
  data index 5 using 1:2 with points lc rgb '#009E73' pt 9 ps 1.5 lw 2.5, \
  data index 6 using 1:2 with lines lc rgb '#332288' lw 3, \
  data index 6 using 1:2 with points lc rgb '#332288' pt 15 ps 1.5 lw 2.5, \
  data index 7 using 1:2 with lines lc rgb '#56B4E9' lw 3, \
  data index 7 using 1:2 with points lc rgb '#56B4E9' pt 6 ps 1.5 lw 2.5, \
  data index 8 using 1:2 with lines lc rgb '#CC79A7' lw 3, \
  data index 8 using 1:2 with points lc rgb '#CC79A7' pt 13 ps 1.5 lw 2.5, \
  data index 9 using 1:2 with lines lc rgb '#222222' lw 3, \
  data index 9 using 1:2 with points lc rgb '#222222' pt 4 ps 1.5 lw 2.5

set terminal pngcairo size 1280,720 noenhanced font 'sans-serif,20' background '#FFFFFF' rounded \
  fontscale 0.75 pointscale 1.2 dashlength 0.8
set output 'guessing-small-redrawn.png'
replot
unset output

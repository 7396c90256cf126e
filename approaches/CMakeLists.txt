include(approaches.cmake)

add_problem(digit_removal)
add_problem(bosumflat)

finish_problems()

include(approaches.cmake)

add_problem(digit_removal)
add_problem(bosumflat)
add_problem(guessing)

finish_problems()

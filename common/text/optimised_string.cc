// An approach is C++14, and leaves std::string's functions for the linker to find. Our C++20 code
// makes its own copies of them, most without optimisation. These are the ones that it finds first.
#include <string>

template class std::basic_string<char>;

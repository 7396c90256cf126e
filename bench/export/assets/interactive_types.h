#pragma once

#include <functional>
#include <string>

// An Ask is a function that takes a query and returns the reply.
#if __cplusplus >= 201103L
typedef std::function<int(const std::string& query)> Ask;
#else
typedef int (*Ask)(const std::string& query);
#endif

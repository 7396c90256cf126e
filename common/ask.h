// How a guessing strategy talks to the judge.
#pragma once

#include <functional>
#include <string>

// Sends a query of K digit characters and returns the reply. It does not return from the winning
// query, so a strategy never has to check for 0.
using Ask = std::function<int(const std::string& query)>;

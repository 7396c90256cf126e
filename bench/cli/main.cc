#include "bench/cli/command_line.h"

int main(int argc, char** argv) { return digitlab::Main(argc, argv); }

#include "bench/run/compile/foreign_names.h"

#include <array>
#include <span>

#include "absl/strings/ascii.h"
#include "absl/strings/str_replace.h"
#include "common/text/text_format.h"
#include "common/text/word_lists.h"

namespace digitlab {
namespace {

struct Replacement {
  const char* names;
  const char* advice;
};

constexpr auto kForeignFunctions = std::to_array<Replacement>({
    {"strrev _strrev",
     "write std::reverse(s, s + strlen(s)), from <algorithm>, or swap the characters in a loop"},
    {"itoa _itoa ltoa _ltoa ultoa _ultoa lltoa _i64toa _ui64toa itoa_s _itoa_s _ltoa_s",
     "write sprintf(s, \"%d\", x), with %lld for a long long, or std::to_string(x)"},
    {"_atoi64 _strtoi64", "write atoll(s), from <stdlib.h>"},
    {"_abs64", "write llabs(x), from <stdlib.h>"},
    {"strupr _strupr _strupr_s", "call toupper, from <ctype.h>, on each character"},
    {"strlwr _strlwr _strlwr_s", "call tolower, from <ctype.h>, on each character"},
    {"stricmp _stricmp strcmpi _strcmpi", "write strcasecmp, from <strings.h>"},
    {"strnicmp _strnicmp strncmpi", "write strncasecmp, from <strings.h>"},
    {"strset _strset strnset _strnset setmem ZeroMemory", "write memset, from <string.h>"},
    {"_strdup", "write strdup, or use a std::string"},
    {"gets gets_s",
     "write fgets(s, sizeof s, stdin), which keeps the line's end, or cin.getline(s, sizeof s)"},
    {"getch _getch getche _getche kbhit _kbhit",
     "remove it, since nobody presses a key for the judge"},
    {"clrscr clreol gotoxy textcolor textbackground SetConsoleTextAttribute SetConsoleOutputCP "
     "SetConsoleCP GetStdHandle Beep sound nosound",
     "remove it, since the judge has no screen"},
    {"cprintf _cprintf cputs putch _putch printf_s", "write printf"},
    {"Sleep _sleep delay", "remove the pause"},
    {"scanf_s cscanf", "write scanf, with no size after a string"},
    {"fscanf_s sscanf_s fprintf_s strtok_s",
     "write its name without the _s, and leave out any extra argument"},
    {"strcpy_s strncpy_s strcat_s strncat_s sprintf_s memcpy_s memmove_s",
     "write its name without the _s, and leave out the size of the destination"},
    {"_snprintf", "write snprintf"},
    {"fopen_s freopen_s", "write file = fopen(name, mode), or freopen(name, mode, stream)"},
    {"_getchar_nolock _putchar_nolock _getc_nolock _fread_nolock _fwrite_nolock",
     "write getchar, putchar, getc, fread or fwrite"},
    {"flushall _flushall", "write fflush(stdout)"},
    {"randomize", "write srand(time(0))"},
    {"random", "write rand() % n"},
    {"pow10 pow10l", "multiply by 10 in a loop"},
    {"__min __max", "write std::min or std::max, from <algorithm>"},
    {"__popcnt __popcnt64", "write __builtin_popcountll"},
    {"GetTickCount", "write clock(), from <time.h>"},
    {"_tmain wmain WinMain", "write int main()"},
});

constexpr auto kForeignWords = std::to_array<Replacement>({
    {"__int64 _int64 INT64 LONGLONG", "write long long"},
    {"UINT64 ULONGLONG __uint64", "write unsigned long long"},
    {"__int32 __int16 __int8 _int32", "write int, short or char"},
    {"DWORD UINT ULONG WORD BYTE", "write unsigned int"},
    {"BOOL TRUE FALSE", "write bool, true and false"},
    {"_TCHAR TCHAR", "write char"},
    {"errno_t", "write int"},
    {"MAXINT MAXLONG", "write INT_MAX, from <limits.h>"},
    {"nocreate noreplace __forceinline __cdecl __fastcall", "remove it"},
});

constexpr auto kWindowsHeaders = std::to_array<Replacement>({
    {"conio.h", "remove it, with getch() and clrscr()"},
    {"windows.h dos.h graphics.h process.h io.h direct.h tchar.h crtdbg.h intrin.h bios.h "
     "winbgim.h",
     "remove it, and what uses it"},
    {"mem.h", "write #include <string.h>"},
    {"alloc.h", "write #include <stdlib.h>"},
});

constexpr auto kPythonNames = std::to_array<Replacement>({
    {"raw_input", "belongs to Python 2: write input"},
    {"xrange", "belongs to Python 2: write range"},
    {"long", "belongs to Python 2: write int"},
    {"msvcrt winsound winreg", "exists only on Windows: remove it, and what uses it"},
});

constexpr auto kDeclaringHeaders = std::to_array<Replacement>({
    {"sort stable_sort reverse unique upper_bound min_element max_element next_permutation "
     "count_if binary_search",
     "algorithm"},
    {"pow sqrt log log2 log10 floor ceil round fabs", "cmath"},
    {"strlen strcpy strncpy strcat strcmp strchr strstr strtok memset memcpy memmove", "cstring"},
    {"setw setfill setprecision", "iomanip"},
    {"INT_MAX INT_MIN LLONG_MAX LONG_MAX", "climits"},
    {"accumulate iota", "numeric"},
    {"assert", "cassert"},
});

constexpr const char* kCppHeaders =
    "iostream fstream iomanip sstream istream ostream strstream vector algorithm map set list "
    "queue "
    "deque stack bitset utility numeric cmath cstdio cstdlib cstring cctype climits ctime";
constexpr const char* kOtherHeaders =
    "string stdio.h stdlib.h string.h math.h ctype.h limits.h time.h bits/stdc++.h";

std::string AdviceIn(std::span<const Replacement> table, const std::string& name) {
  for (const auto [names, advice] : table) {
    if (IsAmong(name, names)) return advice;
  }
  return "";
}

}  // namespace

std::string ForeignHeaderAdvice(const std::string& header) {
  const std::string shown = "<" + Printable(header, 40) + ">";
  const std::string plain =
      absl::StrReplaceAll(absl::AsciiStrToLower(header), {{"\\\\", "/"}, {"\\", "/"}});
  if (const std::string advice = AdviceIn(kWindowsHeaders, plain); !advice.empty()) {
    return shown + " is not standard C++, and exists only on Windows: " + advice;
  }
  if (IsAmong(plain, "stdafx.h pch.h targetver.h framework.h")) {
    return plain + " is not standard C++, and belongs to Visual Studio: remove its #include";
  }
  const std::string stem = plain.substr(0, plain.rfind(".h"));
  if (stem != plain && IsAmong(stem, kCppHeaders)) {
    return shown + " is not standard C++, and only old compilers have it: write #include <" + stem +
           ">, and then using namespace std;";
  }
  if (!IsAmong(plain, kCppHeaders) && !IsAmong(plain, kOtherHeaders)) return "";
  if (plain == header) return shown + " belongs to C++, and this file is C: save it as a .cpp file";
  return shown +
         " works only on Windows, which ignores capitals and takes \\ for /: write #include <" +
         plain + ">";
}

std::string ForeignNameAdvice(const std::string& name, bool called) {
  std::string advice = AdviceIn(kForeignWords, name);
  if (advice.empty() && called) advice = AdviceIn(kForeignFunctions, name);
  if (advice.empty()) return "";
  return name + " is not standard C++, and only Windows or old compilers have it: " + advice;
}

std::string ForeignPythonAdvice(const std::string& name) {
  const std::string advice = AdviceIn(kPythonNames, name);
  return advice.empty() ? "" : name + " " + advice;
}

std::string HeaderThatDeclares(const std::string& name) {
  return AdviceIn(kDeclaringHeaders, name);
}

}  // namespace digitlab

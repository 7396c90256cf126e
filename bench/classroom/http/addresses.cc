#include "bench/classroom/http/addresses.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <unistd.h>

#include <array>

#include "absl/strings/ascii.h"

namespace digitlab::classroom {
namespace {

bool IsOwnName(const std::string& name, bool lan) {
  if (name == "127.0.0.1" || name == "localhost") return true;
  if (!lan) return false;
  // Any number will do: a port proxy's is not ours, and no site can make a number its own.
  if (in_addr number{}; inet_pton(AF_INET, name.c_str(), &number) == 1) return true;
  std::array<char, 256> own{};
  gethostname(own.data(), own.size() - 1);
  const std::string own_name = absl::AsciiStrToLower(own.data());
  return name == own_name || name == own_name + ".local";
}

}  // namespace

std::vector<std::string> OwnAddresses(bool lan) {
  std::vector<std::string> addresses;
  if (ifaddrs* list = nullptr; lan && getifaddrs(&list) == 0) {
    for (const ifaddrs* each = list; each != nullptr; each = each->ifa_next) {
      if (each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET) continue;
      if ((each->ifa_flags & (IFF_LOOPBACK | IFF_RUNNING)) != IFF_RUNNING) continue;
      addresses.emplace_back(inet_ntoa(reinterpret_cast<sockaddr_in*>(each->ifa_addr)->sin_addr));
    }
    freeifaddrs(list);
  }
  if (addresses.empty()) addresses.emplace_back("127.0.0.1");
  return addresses;
}

absl::Status CheckHostAndOrigin(const Request& request, bool lan) {
  const std::string host = absl::AsciiStrToLower(request.host);
  if (!IsOwnName(host.substr(0, host.rfind(':')), lan)) {
    return absl::PermissionDeniedError("open the classroom by the address on the projector");
  }
  if (!request.origin.empty() && absl::AsciiStrToLower(request.origin) != "http://" + host) {
    return absl::PermissionDeniedError("another site's page may not use the classroom");
  }
  return absl::OkStatus();
}

}  // namespace digitlab::classroom

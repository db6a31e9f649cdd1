#pragma once

#include "core/net/link/ServerLink.h"

#include <functional>

namespace ps::net {

/// Where the community keeps the list that its launchers read.
constexpr std::string_view communityServerList =
    "https://raw.githubusercontent.com/acresources/serverslist/master/Servers.xml";

constexpr std::size_t largestServerList = std::size_t{1} << 20; ///< Bytes.
constexpr std::size_t mostListedServers = 1000;

/// Anyone can add one, so its texts are cut to a length, and to one line of visible characters.
struct ListedServer {
    ServerAddress address;
    std::string name;
    std::string emulator; ///< "ACE", "GDLE", or whatever else the list says.
    std::string type;     ///< "PvE".
    std::string status;
    std::string description;
    std::string website;
};

struct ServerList {
    std::vector<ListedServer> servers; ///< No two have one address.
    std::vector<std::string> skipped;  ///< Why each other entry was left out.
};

/// Reads a Servers.xml. Throws an Error that says why it is none.
ServerList parseServerList(ByteView xml);
ServerList readServerList(const QString& path);

/// Gets the list at an http or https address, following no redirection to another site. Calls one of the two later,
/// unless `context` has gone. Throws an Error if it is no such address.
void fetchServerList(const QString& address, QObject& context, const std::function<void(ServerList)>& onList,
                     const std::function<void(const std::string&)>& onFailure);

} // namespace ps::net

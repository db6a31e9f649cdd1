#include "core/net/link/ServerList.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"

#include <QFile>
#include <QFileInfo>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QTimer>
#include <QXmlStreamReader>

#include <algorithm>

namespace ps::net {
namespace {

constexpr std::chrono::seconds serverListPatience{20};

/// Without the characters that break a line, hide text or turn its direction.
std::string listedText(const QString& text, int longest) {
    static const QRegularExpression unseen(R"([\p{Cc}\p{Cf}\p{Zl}\p{Zp}])");
    const QString line = QString(text).replace(unseen, " ").simplified();
    return (line.size() > longest ? line.left(longest - 1) + u'…' : line).toStdString();
}

ListedServer listedServerOf(const QHash<QString, QString>& fields) {
    static const QRegularExpression hostName(R"(\A[a-z0-9][a-z0-9._-]{0,252}\z)");
    const QString host = fields["server_host"].trimmed().toLower();
    if (!hostName.match(host).hasMatch()) {
        throw Error("\"{}\" is no host name or IPv4 address", listedText(host, 60));
    }
    const std::string port = listedText(fields["server_port"], 12);
    const std::string name = listedText(fields["name"], 48);
    const std::string emulator = listedText(fields["emu"].toUpper(), 12);
    return {.address = parseServerAddress(host.toStdString() + (port.empty() ? "" : ":" + port)),
            .name = name.empty() ? host.toStdString() : name,
            .emulator = emulator == "GDL" ? "GDLE" : emulator,
            .type = listedText(fields["type"], 16),
            .status = listedText(fields["status"], 16),
            .description = listedText(fields["description"], 400),
            .website = listedText(fields["website_url"], 120)};
}

/// With that of its children, however deep, and without recursion.
QString flatText(QXmlStreamReader& reader) {
    QString text;
    for (int depth = 1; depth > 0 && !reader.atEnd();) {
        reader.readNext();
        depth += static_cast<int>(reader.isStartElement()) - static_cast<int>(reader.isEndElement());
        if (reader.isCharacters()) {
            text += reader.text();
        }
    }
    return text;
}

void readServerItem(QXmlStreamReader& reader, ServerList& list) {
    QHash<QString, QString> fields;
    while (reader.readNextStartElement()) {
        const QString key = reader.name().toString();
        fields[key] = flatText(reader);
    }
    try {
        ListedServer server = listedServerOf(fields);
        if (std::ranges::find(list.servers, server.address, &ListedServer::address) != list.servers.end()) {
            throw Error("an earlier entry has its address, {}", server.address);
        }
        list.servers.push_back(std::move(server));
    } catch (const Error& error) {
        const std::string name = listedText(fields["name"], 48);
        list.skipped.push_back(fmt::format("{}: {}", name.empty() ? "(no name)" : name, error.what()));
    }
}

ServerList serverListIn(const QByteArray& bytes) {
    return parseServerList(
        {reinterpret_cast<const std::uint8_t*>(bytes.data()), static_cast<std::size_t>(bytes.size())});
}

ServerList serverListFrom(QNetworkReply& reply) {
    const bool tooLarge = std::cmp_greater(reply.bytesAvailable(), largestServerList);
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (!tooLarge && status != 0 && status != 200) {
        throw Error("the site answers with status {}", status);
    }
    if (!tooLarge && reply.error() != QNetworkReply::NoError) {
        throw Error("{}", listedText(reply.errorString(), 200));
    }
    return serverListIn(reply.read(largestServerList + 1));
}

} // namespace

ServerList parseServerList(ByteView xml) {
    if (xml.size() > largestServerList) {
        throw Error("it is larger than {}, which no list of servers is", byteSize(largestServerList));
    }
    QXmlStreamReader reader(QByteArray(reinterpret_cast<const char*>(xml.data()), std::ssize(xml)));
    while (!reader.atEnd() && !reader.isDTD() && !reader.isStartElement()) {
        reader.readNext();
    }
    if (!reader.isStartElement() || reader.name() != u"ArrayOfServerItem") { // so a DTD's entities are never expanded
        throw Error("it is no Servers.xml, which begins with <ArrayOfServerItem>");
    }
    ServerList list;
    while (reader.readNextStartElement()) {
        if (reader.name() != u"ServerItem") {
            reader.skipCurrentElement();
        } else if (list.servers.size() + list.skipped.size() < mostListedServers) {
            readServerItem(reader, list);
        } else {
            throw Error("it has more than {}", counted(mostListedServers, "server"));
        }
    }
    if (reader.hasError()) {
        throw Error("its XML is broken in line {}: {}", reader.lineNumber(), listedText(reader.errorString(), 200));
    }
    return list;
}

ServerList readServerList(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        throw Error("it is no file that can be read");
    }
    return serverListIn(file.read(largestServerList + 1));
}

void fetchServerList(const QString& address, QObject& context, const std::function<void(ServerList)>& onList,
                     const std::function<void(const std::string&)>& onFailure) {
    const QUrl url(address.trimmed(), QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != "https" && url.scheme() != "http")) {
        throw Error("an address begins with https:// or http://");
    }
    QNetworkRequest request(url);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::SameOriginRedirectPolicy);
    request.setRawHeader("Accept-Encoding", "identity");
    auto* const network = new QNetworkAccessManager(&context);
    QNetworkReply* const reply = network->get(request);
    const auto end = [=] {
        QObject::disconnect(reply, nullptr, network, nullptr);
        network->deleteLater();
    };
    const auto conclude = [=] {
        end();
        ServerList list;
        try {
            list = serverListFrom(*reply);
        } catch (const Error& error) {
            reply->abort();
            onFailure(error.what());
            return;
        }
        onList(std::move(list));
    };
    QObject::connect(reply, &QNetworkReply::finished, network, conclude);
    QObject::connect(reply, &QNetworkReply::readyRead, network, [=] {
        if (std::cmp_greater(reply->bytesAvailable(), largestServerList)) {
            conclude();
        }
    });
    QTimer::singleShot(serverListPatience, reply, [=] {
        if (reply->isRunning()) {
            end();
            reply->abort();
            onFailure(fmt::format("it has not come in {} s", serverListPatience.count()));
        }
    });
}

} // namespace ps::net

#pragma once

#include "core/base/BackgroundJob.h"
#include "core/session/PacketSources.h"

namespace ps::session {
class Session;
}

namespace ps::panels {

/// A session's packets, if it has any: a wire's as they pass, and a file's once they are asked for.
class PacketFeed {
public:
    /// `read` is called when a file has been read, or has failed to be.
    explicit PacketFeed(std::function<void()> read) : m_read(std::move(read)) {}

    /// Null for none. It must outlive its use here.
    void setSession(const session::Session* session);

    /// Reads on from a wire. False if there is more to read.
    bool catchUp();

    /// Begins to read a file in the background, once.
    void readFile();

    /// Null while there is none. It is another after a break in the reading.
    const std::shared_ptr<net::PacketLog>& log() const { return m_log; }
    bool isLive() const { return m_wire != nullptr; }
    bool isReading() const { return m_job.running(); }

    /// Why there is no log, or what it does not cover; empty if there is nothing to say.
    const QString& note() const { return m_note; }

private:
    std::function<void()> m_read;
    const session::Session* m_session = nullptr;
    const session::WireTap* m_wire = nullptr;
    session::PacketFile::Reader m_file;
    std::uint32_t m_nextFrame = 1;
    std::shared_ptr<net::PacketLog> m_log;
    QString m_note;
    BackgroundJob m_job;
};

} // namespace ps::panels

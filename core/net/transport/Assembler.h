#pragma once

#include "core/net/transport/Packet.h"

#include <map>

namespace ps::net {

/// Joins fragments, in any order, into messages. It does not remember which messages it has finished.
class Assembler {
public:
    /// The whole message as one fragment, if this was its last missing piece.
    std::optional<Fragment> add(Fragment fragment);

    /// Forgets the unfinished messages below that sequence.
    void dropBefore(std::uint32_t sequence);

    std::size_t unfinished() const { return m_partial.size(); }

    /// About how much memory they take.
    std::size_t heldBytes() const { return m_heldBytes; }

    /// What one piece counts for, so that empty ones are not free.
    static std::size_t costOf(const Bytes& data) { return data.size() + 128; }

private:
    struct Partial {
        std::uint16_t count = 0;
        std::map<std::uint16_t, Bytes> pieces;
    };

    void drop(std::map<std::uint32_t, Partial>::iterator partial);

    std::map<std::uint32_t, Partial> m_partial;
    std::size_t m_heldBytes = 0;
};

/// Hands over each message once, in order of sequence.
class MessageOrder {
public:
    explicit MessageOrder(std::uint32_t firstSequence) : m_next(firstSequence) {}

    void add(Fragment fragment);
    std::optional<Fragment> takeNext();

    /// Whether whole messages wait behind one that is missing.
    bool blocked() const { return !m_whole.empty() && m_whole.begin()->first != m_next; }

    bool hasUnfinished() const { return m_assembler.unfinished() > 0; }

    /// Gives up on the messages before the first whole one.
    void skipGap();

    std::size_t heldBytes() const { return m_wholeBytes + m_assembler.heldBytes(); }

private:
    Assembler m_assembler;
    std::map<std::uint32_t, Fragment> m_whole;
    std::size_t m_wholeBytes = 0;
    std::uint32_t m_next;
};

} // namespace ps::net

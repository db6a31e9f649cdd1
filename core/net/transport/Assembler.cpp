#include "core/net/transport/Assembler.h"

namespace ps::net {

std::optional<Fragment> Assembler::add(Fragment fragment) {
    if (fragment.count == 1) {
        return fragment;
    }
    const auto found = m_partial.try_emplace(fragment.sequence, Partial{fragment.count}).first;
    Partial& partial = found->second;
    if (fragment.count != partial.count || partial.pieces.contains(fragment.index)) {
        return std::nullopt;
    }
    m_heldBytes += costOf(fragment.data);
    partial.pieces.emplace(fragment.index, std::move(fragment.data));
    if (partial.pieces.size() < partial.count) {
        return std::nullopt;
    }
    Fragment whole{.sequence = fragment.sequence, .queue = fragment.queue};
    for (const auto& [index, data] : partial.pieces) {
        whole.data.insert(whole.data.end(), data.begin(), data.end());
    }
    drop(found);
    return whole;
}

void Assembler::dropBefore(std::uint32_t sequence) {
    while (!m_partial.empty() && m_partial.begin()->first < sequence) {
        drop(m_partial.begin());
    }
}

void Assembler::drop(std::map<std::uint32_t, Partial>::iterator partial) {
    for (const auto& [index, data] : partial->second.pieces) {
        m_heldBytes -= costOf(data);
    }
    m_partial.erase(partial);
}

void MessageOrder::add(Fragment fragment) {
    const std::uint32_t sequence = fragment.sequence;
    if (sequence < m_next || m_whole.contains(sequence)) {
        return;
    }
    if (std::optional<Fragment> whole = m_assembler.add(std::move(fragment))) {
        m_wholeBytes += Assembler::costOf(whole->data);
        m_whole.emplace(sequence, std::move(*whole));
    }
}

std::optional<Fragment> MessageOrder::takeNext() {
    auto node = m_whole.extract(m_next);
    if (!node) {
        return std::nullopt;
    }
    ++m_next;
    m_wholeBytes -= Assembler::costOf(node.mapped().data);
    return std::move(node.mapped());
}

void MessageOrder::skipGap() {
    if (!m_whole.empty()) {
        m_next = m_whole.begin()->first;
        m_assembler.dropBefore(m_next);
    }
}

} // namespace ps::net

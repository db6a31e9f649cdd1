#include "core/client/objects/Containment.h"

#include "core/base/Format.h"

#include <algorithm>

namespace ps::client {

std::span<const Containment::Content> Containment::contentsOf(ObjectId holder) const {
    const auto found = m_contents.find(holder);
    return found == m_contents.end() ? std::span<const Content>() : found->second;
}

int Containment::count(ObjectId holder, Kind kind) const {
    return static_cast<int>(std::ranges::count(contentsOf(holder), kind, &Content::kind));
}

ObjectId Containment::holderOf(ObjectId id) const {
    const auto found = m_holders.find(id);
    return found == m_holders.end() ? ObjectId() : found->second;
}

bool Containment::isWithin(ObjectId id, ObjectId holder) const {
    for (ObjectId outer = holderOf(id); outer; outer = holderOf(outer)) {
        if (outer == holder) {
            return true;
        }
    }
    return false;
}

std::vector<ObjectId> Containment::allWithin(ObjectId holder) const {
    std::vector<ObjectId> found{holder};
    for (std::size_t opened = 0; opened < found.size(); ++opened) {
        for (const Content& content : contentsOf(found[opened])) {
            found.push_back(content.id);
        }
    }
    found.erase(found.begin());
    return found;
}

void Containment::put(Content content, ObjectId holder, std::optional<std::uint32_t> place) {
    if (!place && std::ranges::count(contentsOf(holder), content) != 0) {
        return;
    }
    remove(content.id);
    if (!holder || holder == content.id || isWithin(holder, content.id)) {
        return;
    }
    std::vector<Content>& contents = m_contents[holder];
    std::uint32_t passed = 0;
    const auto isAtPlace = [&](const Content& other) { return other.kind == content.kind && passed++ == place; };
    contents.insert(std::ranges::find_if(contents, isAtPlace), content);
    m_holders[content.id] = holder;
}

void Containment::remove(ObjectId id) {
    if (const auto entry = m_holders.extract(id)) {
        std::vector<Content>& contents = m_contents[entry.mapped()];
        std::erase_if(contents, [id](const Content& content) { return content.id == id; });
        if (contents.empty()) {
            m_contents.erase(entry.mapped());
        }
    }
}

std::string describe(const Containment& containment) {
    std::string text;
    for (const auto& [holder, contents] : containment.m_contents) {
        text += fmt::format("{} holds", holder);
        for (const Containment::Content& content : contents) {
            text += fmt::format(" {}:{}", content.id, static_cast<int>(content.kind));
        }
        text += '\n';
    }
    return text;
}

} // namespace ps::client

#include "core/net/GameText.h"

#include "core/base/Archive.h"
#include "core/base/QtText.h"

namespace ps::net {
namespace {

bool survivesTheWire(std::string character) {
    Bytes bytes;
    Archive::writingTo(bytes).rawText(character, storedLength(character));
    std::string received;
    Archive(bytes).rawText(received, bytes.size());
    return received == character;
}

} // namespace

std::string unsendableCharacters(std::string_view text) {
    std::string lost;
    for (const char32_t point : qstr(text).toStdU32String()) {
        const std::string character = QString::fromUcs4(&point, 1).toStdString();
        if (!survivesTheWire(character) && lost.find(character) == std::string::npos) {
            lost += character;
        }
    }
    return lost;
}

} // namespace ps::net

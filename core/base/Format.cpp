#include "core/base/Format.h"

#include <array>

namespace ps {

std::string withThousands(long long count) {
    std::string text = std::to_string(count);
    const std::size_t firstDigit = count < 0 ? 1 : 0;
    for (std::size_t end = text.size(); end > firstDigit + 3; end -= 3) {
        text.insert(end - 3, 1, ',');
    }
    return text;
}

std::string counted(long long count, std::string_view noun) {
    return fmt::format("{} {}{}", withThousands(count), noun, count == 1 ? "" : "s");
}

std::string byteSize(unsigned long long bytes) {
    if (bytes < 1024) {
        return fmt::format("{} B", bytes);
    }
    constexpr std::array units{"KiB", "MiB", "GiB"};
    double size = static_cast<double>(bytes) / 1024;
    std::size_t unit = 0;
    for (; size >= 1024 && unit + 1 < units.size(); ++unit) {
        size /= 1024;
    }
    return fmt::format("{:.1f} {}", size, units[unit]);
}

std::string plainText(std::string_view untrusted) {
    std::string text;
    for (std::size_t i = 0; i < untrusted.size(); ++i) {
        const auto byte = static_cast<unsigned char>(untrusted[i]);
        const auto next = static_cast<unsigned char>(i + 1 < untrusted.size() ? untrusted[i + 1] : 0);
        if (byte == '\n') {
            text += "\\n";
        } else if (byte < 0x20 || byte == 0x7F) {
            text += fmt::format("\\x{:02X}", byte);
        } else if (byte == 0xC2 && next >= 0x80 && next < 0xA0) { // the C1 controls, in UTF-8
            text += fmt::format("\\x{:02X}", next);
            ++i;
        } else {
            text += untrusted[i];
        }
    }
    return text;
}

} // namespace ps

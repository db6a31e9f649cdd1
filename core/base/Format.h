#pragma once

#include <fmt/format.h>

#include <concepts>
#include <string>

namespace ps {

/// A type with a toString() beside it, which lets fmt print it.
template <class T>
concept Printable = requires(const T& value) {
    { toString(value) } -> std::convertible_to<std::string_view>;
};

/// "1,123".
std::string withThousands(long long count);

/// "1 cell", "1,123 cells".
std::string counted(long long count, std::string_view noun);

/// "512 B", "1.5 MiB".
std::string byteSize(unsigned long long bytes);

/// Text from a file or a server with its control characters made visible, so that it cannot steer a terminal.
std::string plainText(std::string_view untrusted);

} // namespace ps

template <ps::Printable T>
struct fmt::formatter<T> : fmt::formatter<fmt::string_view> {
    auto format(const T& value, fmt::format_context& context) const {
        const auto text = toString(value);
        return fmt::formatter<fmt::string_view>::format(std::string_view(text), context);
    }
};

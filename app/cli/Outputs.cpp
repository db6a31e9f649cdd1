#include "app/cli/Outputs.h"

#include "app/cli/Invocation.h"
#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/QtText.h"
#include "core/content/ContentLoader.h"

#include <algorithm>

namespace ps::app {
namespace {

struct NamedFile {
    std::string_view option; ///< Empty for an argument.
    QString path;
};

bool namesOutput(const Option& option) {
    return option.valueName.starts_with("FILE") && (option.output || option.name == "-o");
}

std::vector<NamedFile> inputsOf(const Invocation& invocation) {
    std::vector<NamedFile> inputs;
    const auto add = [&inputs](std::string_view option, const QString& path) {
        inputs.push_back({option, path == "-" ? "/dev/stdin" : path}); // which may be redirected from a file
    };
    const bool takesFiles = qstr(invocation.command().arguments).contains("FILE");
    for (const QString& argument : invocation.arguments()) {
        if (takesFiles || argument == "-") {
            add({}, argument);
        }
    }
    for (const Option& option : invocation.command().options) {
        if (option.valueName.starts_with("FILE") && !namesOutput(option) && invocation.has(option.name)) {
            add(option.name, invocation.required(option.name));
        }
    }
    if (std::ranges::any_of(invocation.command().options,
                            [&](const Option& option) { return namesOutput(option) && invocation.has(option.name); })) {
        for (const QString& file : content::contentFiles(invocation.values("--content"))) {
            add("--content", file);
        }
    }
    return inputs;
}

} // namespace

void checkOutputs(const Invocation& invocation) {
    const std::vector<NamedFile> inputs = inputsOf(invocation);
    std::vector<NamedFile> outputs;
    for (const Option& option : invocation.command().options) {
        if (!namesOutput(option) || !invocation.has(option.name)) {
            continue;
        }
        const QString path = invocation.required(option.name);
        if (path.isEmpty()) {
            throw Error("{} must be followed by {}", option.name, option.valueName);
        }
        checkWritable(path);
        for (const NamedFile& input : inputs) {
            const bool updated = !option.updates.empty() && option.updates == input.option;
            if (!updated && overwrites(path, input.path)) {
                throw Error("{} would replace {}, which this run reads. Name another file", option.name, path);
            }
        }
        for (const NamedFile& other : outputs) {
            if (overwrites(path, other.path)) {
                throw Error("{} and {} both name {}. Give each a file of its own", other.option, option.name, path);
            }
        }
        outputs.push_back({option.name, path});
    }
}

} // namespace ps::app

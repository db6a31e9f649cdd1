#include "views/panels/content/InstanceRows.h"

#include "core/base/QtText.h"
#include "core/content/Roles.h"

#include <QDir>
#include <QFileInfo>

namespace ps::panels {
namespace {

workbench::Item sourceLineItem(const content::SourceLine& source) {
    const QString path = qstr(source.path());
    const QString line = source.line > 0 ? qformat(":{}", source.line) : QString();
    return {.text = QFileInfo(path).fileName() + line, .toolTip = QDir::toNativeSeparators(path) + line};
}

workbench::Item linkedInstanceItem(const content::Content& content, ObjectId guid) {
    const content::Instance* const instance = content.instance(guid);
    if (instance == nullptr) {
        return workbench::statusItem(qformat("{} is in none of the files", guid), workbench::Tone::Bad);
    }
    return {.text = qstr(content.nameOf(instance->weenie)),
            .tone = workbench::Tone::Link,
            .target = guid,
            .toolTip = qformat("{}, in {}", guid, instance->position.cell)};
}

workbench::Item destinationItem(const Position& position) {
    workbench::Item item = workbench::linkItem(position.cell);
    item.toolTip = qformat("{}\nDouble-click to go there.", position);
    return item;
}

} // namespace

std::vector<workbench::Row> instanceRows(const content::Content& content, const content::Instance& instance) {
    std::vector<workbench::Row> rows;
    const auto add = [&rows](const QString& name, const workbench::Item& value) {
        rows.push_back({{{name, workbench::Tone::Muted}, value}, qHash(name, rows.size() + 1)});
    };
    const content::Weenie* const weenie = content.weenie(instance.weenie);
    for (const content::Link& link : content.linksTo(instance.guid)) {
        add("Parent", linkedInstanceItem(content, link.parent));
    }
    for (const content::Link& link : content.linksFrom(instance.guid)) {
        add("Child", linkedInstanceItem(content, link.child));
    }
    const content::Instance* const spot = content::linkSpotOf(content, instance);
    if (spot != nullptr) {
        add("Leads to", destinationItem(spot->position));
    }
    if (weenie == nullptr) {
        add("Class", workbench::statusItem(qformat("{} is in none of the files", instance.weenie.value),
                                           workbench::Tone::Warning));
    } else {
        for (const content::Destination& destination : weenie->destinations) {
            if (const bool emote = destination.kind == content::Destination::Kind::Emote; emote || spot == nullptr) {
                add(emote ? "Teleports to" : "Leads to", destinationItem(destination.position));
            }
        }
        add("Class", {qformat("{} {}", weenie->id.value, weenie->className)});
        add("Class from", sourceLineItem(weenie->source));
    }
    add("Placed by", sourceLineItem(instance.source));
    return rows;
}

} // namespace ps::panels

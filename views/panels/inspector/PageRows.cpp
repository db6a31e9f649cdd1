#include "views/panels/inspector/PageRows.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/dat/GameData.h"
#include "core/dat/Overlay.h"

namespace ps::panels::inspector {

using workbench::Item;
using workbench::Row;
using workbench::Tone;

Row fact(const QString& name, const Item& value) {
    return {{Item{name, Tone::Muted}, value}, qHash(name)};
}

Row fact(const QString& name, const QString& text) {
    return fact(name, Item{text});
}

Row fault(const QString& name, const QString& text) {
    return fact(name, workbench::statusItem(text, Tone::Bad));
}

Row group(const QString& name, std::vector<Row> rows) {
    Row row{{Item{name}, Item{qstr(withThousands(std::ssize(rows))), Tone::Muted}}, qHash(name)};
    if (!rows.empty()) {
        for (Row& member : rows) {
            member.key.reset(); // names may repeat here
        }
        row.children = [members = std::move(rows)] { return members; };
    }
    return row;
}

Item recordLink(DataId id) {
    return id ? workbench::linkItem(id) : Item{"none", Tone::Muted};
}

void addFrame(InspectorPage& page, const Frame& frame) {
    page.details.push_back(fact("Origin", workbench::vectorItem(frame.origin)));
    page.details.push_back(fact("Heading", qformat("{:.1f}°", frame.heading())));
}

void addProblems(InspectorPage& page, const world::Problems& problems) {
    std::vector<Row> rows;
    for (const world::Problem& problem : problems) {
        rows.push_back({{recordLink(problem.record), workbench::statusItem(qstr(problem.message), Tone::Bad)}});
    }
    if (!rows.empty()) {
        page.details.push_back(group("Problems", std::move(rows)));
    }
}

void addMaterial(InspectorPage& page, const world::Material& material) {
    if (std::ranges::find(page.materials, material) == page.materials.end()) {
        page.materials.push_back(material);
    }
}

void addModel(InspectorPage& page, const world::Model& model) {
    const Vec3 size = model.bounds.empty() ? Vec3(0) : model.bounds.size();
    page.details.push_back(fact("Extent", qformat("{:.2f} × {:.2f} × {:.2f} m", size.x, size.y, size.z)));
    page.details.push_back(fact("Solid", model.solid() ? "yes" : "no"));
    std::vector<Row> parts;
    for (const world::Part& part : model.parts) {
        parts.push_back(fact(QString::number(parts.size()), recordLink(part.shape->id)));
        if (!part.shape->levels.empty() && part.shape->levels.front().mesh) {
            for (const world::MeshBatch& batch : part.shape->levels.front().mesh->batches) {
                addMaterial(page, batch.material);
            }
        }
    }
    page.details.push_back(group("Parts", std::move(parts)));
    addProblems(page, model.problems);
}

void addRecord(InspectorPage& page, const dat::GameData& data, const dat::Entry& entry) {
    page.details.push_back(fact("File", qformat("{}, {}", dat::originOf(data, entry), byteSize(entry.size))));
    try {
        page.fields = std::make_shared<const Field>(data.describe(entry));
    } catch (const Error& error) {
        page.details.push_back(fault("Unreadable", error.what()));
    }
}

} // namespace ps::panels::inspector

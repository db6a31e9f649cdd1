#pragma once

#include "views/panels/inspector/InspectorPage.h"

namespace ps::dat {
class GameData;
struct Entry;
} // namespace ps::dat

namespace ps::panels::inspector {

// The pieces that pages are made of.

/// A name beside a value.
workbench::Row fact(const QString& name, const workbench::Item& value);
workbench::Row fact(const QString& name, const QString& text);
workbench::Row fault(const QString& name, const QString& text);

/// Folds `rows` away under a name and their count.
workbench::Row group(const QString& name, std::vector<workbench::Row> rows);

/// A link, or "none".
workbench::Item recordLink(DataId id);

void addFrame(InspectorPage& page, const Frame& frame);
void addProblems(InspectorPage& page, const world::Problems& problems);
void addMaterial(InspectorPage& page, const world::Material& material);

/// Its size, parts and materials.
void addModel(InspectorPage& page, const world::Model& model);

/// Which file has the record, and its fields.
void addRecord(InspectorPage& page, const dat::GameData& data, const dat::Entry& entry);

} // namespace ps::panels::inspector

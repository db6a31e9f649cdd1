#pragma once

#include "views/panels/inspector/Dossier.h"

namespace ps::dat {
class GameData;
struct Entry;
} // namespace ps::dat

namespace ps::panels::dossier {

// The pieces that dossiers are made of.

/// A name beside a value.
workbench::Row fact(const QString& name, const workbench::Item& value);
workbench::Row fact(const QString& name, const QString& text);
workbench::Row fault(const QString& name, const QString& text);

/// Folds `rows` away under a name and their count.
workbench::Row group(const QString& name, std::vector<workbench::Row> rows);

/// A link, or "none".
workbench::Item recordLink(DataId id);

void addFrame(Dossier& dossier, const Frame& frame);
void addProblems(Dossier& dossier, const world::Problems& problems);
void addMaterial(Dossier& dossier, const world::Material& material);

/// Its size, parts and materials.
void addModel(Dossier& dossier, const world::Model& model);

/// Which file has the record, and its fields.
void addRecord(Dossier& dossier, const dat::GameData& data, const dat::Entry& entry);

} // namespace ps::panels::dossier

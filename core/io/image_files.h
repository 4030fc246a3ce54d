#pragma once

#include "core/io/if_exists.h"
#include "core/io/scan.h"

namespace endplate {

/// A NIfTI, NRRD or MetaImage file of whole numbers from 0 to 255, whatever type they are stored as.
LabelImage readLabelImage(const std::filesystem::path& file);

/// Compressed if the name ends in ".gz". qform and sform are equal.
void writeNifti(const LabelImage& labels, const std::filesystem::path& file,
                IfExists ifExists = IfExists::Refuse, const Work& work = {});

/// Voxels without data keep their kNoData value, so that loadScan gives the same volume back.
void writeNifti(const Volume& volume, const std::filesystem::path& file, IfExists ifExists = IfExists::Refuse,
                const Work& work = {});

/// Like its volume, but a synthetic scan stays marked as one.
void writeNifti(const Scan& scan, const std::filesystem::path& file, IfExists ifExists = IfExists::Refuse,
                const Work& work = {});

}  // namespace endplate

#pragma once

#include "core/io/problem.h"
#include "core/volume/volume.h"
#include "core/work/work.h"

namespace endplate {

/// What a writer does where its file is already there. Either way a failure leaves no partial file.
enum class IfExists : std::uint8_t { Refuse, Replace };

/// A NIfTI, NRRD or MetaImage file of whole numbers from 0 to 255, whatever type they are stored as.
LabelImage readLabelImage(const std::filesystem::path& file);

/// Compressed if the name ends in ".gz". qform and sform are equal.
void writeNifti(const LabelImage& labels, const std::filesystem::path& file,
                IfExists ifExists = IfExists::Refuse, const Work& work = {});

/// Voxels without data keep their kNoData value, so that loadScan gives the same volume back.
void writeNifti(const Volume& volume, const std::filesystem::path& file, IfExists ifExists = IfExists::Refuse,
                const Work& work = {});

}  // namespace endplate

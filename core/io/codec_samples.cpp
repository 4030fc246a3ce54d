#include "core/io/codec_samples.h"

#include <charls/charls.h>
#include <dcmtk/dcmdata/dcrleerg.h>
#include <openjpeg.h>
#include <turbojpeg.h>

#include "core/io/dicom/dataset_writer.h"
#include "core/io/dicom/slice_names.h"
#include "core/io/dicom_writer.h"

namespace endplate {
namespace {

constexpr int kBits = 16;

struct Picture {
  std::span<const std::uint16_t> words;
  int columns;
  int rows;
};

void require(bool succeeded) {
  if (!succeeded) throw std::runtime_error("The sample could not be encoded");
}

std::string jpegOf(const Picture& picture) {
  const std::unique_ptr<void, decltype(&tj3Destroy)> encoder(tj3Init(TJINIT_COMPRESS), tj3Destroy);
  require(encoder && tj3Set(encoder.get(), TJPARAM_LOSSLESS, 1) == 0);
  unsigned char* buffer = nullptr;
  std::size_t size = 0;
  const int status = tj3Compress16(encoder.get(), picture.words.data(), picture.columns, 0, picture.rows,
                                   TJPF_GRAY, &buffer, &size);
  const std::unique_ptr<void, decltype(&tj3Free)> owner(buffer, tj3Free);
  require(status == 0);
  return {buffer, buffer + size};
}

std::string jpegLsOf(const Picture& picture) {
  charls::jpegls_encoder encoder;
  encoder.frame_info({.width = static_cast<std::uint32_t>(picture.columns),
                      .height = static_cast<std::uint32_t>(picture.rows),
                      .bits_per_sample = kBits,
                      .component_count = 1});
  std::string bytes(encoder.estimated_destination_size(), '\0');
  encoder.destination(bytes.data(), bytes.size());
  bytes.resize(encoder.encode(picture.words.data(), picture.words.size_bytes()));
  return bytes;
}

std::string jpeg2000Of(const Picture& picture) {
  opj_image_cmptparm_t grey{.dx = 1,
                            .dy = 1,
                            .w = static_cast<OPJ_UINT32>(picture.columns),
                            .h = static_cast<OPJ_UINT32>(picture.rows),
                            .prec = kBits};
  const std::unique_ptr<opj_image_t, decltype(&opj_image_destroy)> image(
      opj_image_create(1, &grey, OPJ_CLRSPC_GRAY), opj_image_destroy);
  const std::unique_ptr<opj_codec_t, decltype(&opj_destroy_codec)> codec(opj_create_compress(OPJ_CODEC_J2K),
                                                                         opj_destroy_codec);
  std::string bytes;
  const std::unique_ptr<opj_stream_t, decltype(&opj_stream_destroy)> stream(
      opj_stream_default_create(OPJ_FALSE), opj_stream_destroy);
  require(image && codec && stream);
  image->x1 = grey.w;
  image->y1 = grey.h;
  std::ranges::copy(picture.words, image->comps->data);
  opj_stream_set_user_data(stream.get(), &bytes, nullptr);
  opj_stream_set_write_function(stream.get(), [](void* buffer, OPJ_SIZE_T count, void* user) {
    static_cast<std::string*>(user)->append(static_cast<const char*>(buffer), count);
    return count;
  });
  opj_cparameters_t lossless;
  opj_set_default_encoder_parameters(&lossless);
  require(opj_setup_encoder(codec.get(), &lossless, image.get()) == OPJ_TRUE &&
          opj_start_compress(codec.get(), image.get(), stream.get()) == OPJ_TRUE &&
          opj_encode(codec.get(), stream.get()) == OPJ_TRUE &&
          opj_end_compress(codec.get(), stream.get()) == OPJ_TRUE);
  return bytes;
}

E_TransferSyntax encode(DcmDataset& data, const Grid& grid, std::string_view encoding) {
  const Uint16* words = nullptr;
  require(data.findAndGetUint16Array(DCM_PixelData, words).good());
  const Picture picture{
      .words = {words, grid.offset(0, 0, 1)}, .columns = grid.size.x(), .rows = grid.size.y()};
  const auto store = [&](E_TransferSyntax syntax, std::string bytes) {
    putFragment(data, syntax, std::move(bytes));
    return syntax;
  };
  if (encoding == "jpeg-lossless") return store(EXS_JPEGProcess14SV1, jpegOf(picture));
  if (encoding == "jpeg-ls") return store(EXS_JPEGLSLossless, jpegLsOf(picture));
  if (encoding == "jpeg-2000") return store(EXS_JPEG2000LosslessOnly, jpeg2000Of(picture));
  if (encoding == "implicit-vr") return EXS_LittleEndianImplicit;
  DcmRLEEncoderRegistration::registerCodecs();
  require(encoding == "rle" && data.chooseRepresentation(EXS_RLELossless, nullptr).good());
  return EXS_RLELossless;
}

}  // namespace

void writeCodecSample(const Volume& volume, std::string_view encoding, const std::filesystem::path& folder) {
  writeDicomSeries(volume, folder, {});
  StagedFiles staged(IfExists::Replace);
  for (int k = 0; k < volume.grid().size.z(); ++k) {
    const std::filesystem::path file = folder / sliceFileName(k);
    const ParsedFile parsed = parseDicom(file);
    require(parsed.content && parsed.content->loadAllDataIntoMemory().good());
    DcmDataset& data = *parsed.content->getDataset();
    put(data, DCM_SpecificCharacterSet, "GB18030");
    put(data, DCM_PatientName, "\xcc\xe5\xc4\xa3");
    writeDataset(*parsed.content, staged.add(file), encode(data, volume.grid(), encoding));
  }
  staged.commit();
}

}  // namespace endplate

// Prints the seconds that ITK's series reader takes for a folder, which is what loading is measured
// against. It is a program of its own so that Endplate does not load these libraries.

#include <iostream>

#include <itkGDCMImageIO.h>
#include <itkGDCMSeriesFileNames.h>
#include <itkImageSeriesReader.h>

#include "core/execution/stopwatch.h"

namespace {

double secondsToRead(const char* folder) {
  const endplate::Stopwatch stopwatch;
  const auto names = itk::GDCMSeriesFileNames::New();
  names->SetDirectory(folder);
  const auto reader = itk::ImageSeriesReader<itk::Image<short, 3>>::New();
  reader->SetImageIO(itk::GDCMImageIO::New());
  reader->SetFileNames(names->GetInputFileNames());
  reader->Update();
  return stopwatch.seconds();
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc < 2) throw std::invalid_argument("Usage: endplate-itk-baseline DICOM_FOLDER [REPEATS]");
  double best = secondsToRead(argv[1]);
  for (int run = 1; argc > 2 && run < std::stoi(argv[2]); ++run)
    best = std::min(best, secondsToRead(argv[1]));
  std::cout << best << '\n';
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}

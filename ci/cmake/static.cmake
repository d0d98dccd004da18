# Links all but the C library into the driver, and installs the notices of what it then contains.

# The driver shares no C++ object with PyTorch or any other library, so it can have its own runtime.
add_link_options(-static-libstdc++ -static-libgcc)

function(opconform_link_archive target imported name)
  get_target_property(shared ${imported} LOCATION)
  cmake_path(REPLACE_FILENAME shared lib${name}.a OUTPUT_VARIABLE archive)
  if(NOT EXISTS "${archive}")
    message(FATAL_ERROR "There is no ${archive}. To link the shared libraries, give CMake "
                        "-DOPCONFORM_STATIC=OFF, or give pip this:\n"
                        "  --config-settings cmake.define.OPCONFORM_STATIC=OFF")
  endif()
  target_link_libraries(${target} INTERFACE "${archive}")
  target_include_directories(${target} INTERFACE
    $<TARGET_PROPERTY:${imported},INTERFACE_INCLUDE_DIRECTORIES>)
endfunction()

opconform_link_archive(opconform_yaml ${yaml} yaml-cpp)
opconform_link_archive(opconform_rapidcheck rapidcheck rapidcheck)

# Distributions have no archives of spdlog and fmt, but both work as headers alone. spdlog's own
# target for that would still link the shared fmt.
foreach(property INTERFACE_INCLUDE_DIRECTORIES INTERFACE_COMPILE_DEFINITIONS)
  set_property(TARGET opconform_spdlog PROPERTY ${property}
    $<TARGET_PROPERTY:spdlog::spdlog_header_only,${property}>)
endforeach()
if(TARGET fmt::fmt-header-only)
  target_link_libraries(opconform_spdlog INTERFACE fmt::fmt-header-only)
endif()

# The notice is that of the very package that was linked. It is looked for under each of the names.
function(opconform_install_notice library)
  set(places "")
  foreach(name ${library} ${ARGN})
    list(APPEND places doc/${name}/copyright ${name}/copyright licenses/${name}/LICENSE)
  endforeach()
  find_file(OPCONFORM_NOTICE_${library} NAMES ${places} PATH_SUFFIXES share
    DOC "The licence of ${library}")
  set(folder share/doc/opconform/licenses)
  if(SKBUILD)
    set(folder ${SKBUILD_METADATA_DIR}/licenses)
  endif()
  if(OPCONFORM_NOTICE_${library})
    file(REAL_PATH "${OPCONFORM_NOTICE_${library}}" notice)
    install(FILES "${notice}" DESTINATION "${folder}" RENAME ${library}.txt)
  else()
    message(WARNING "The licence of ${library} was not found. Before you give this build to "
                    "others, name its file in -DOPCONFORM_NOTICE_${library}.")
  endif()
endfunction()

opconform_install_notice(cli11 libcli11-dev)
opconform_install_notice(fmt libfmt-dev)
opconform_install_notice(nlohmann-json nlohmann-json3-dev)
opconform_install_notice(rapidcheck librapidcheck-dev)
opconform_install_notice(spdlog libspdlog-dev)
opconform_install_notice(yaml-cpp libyaml-cpp-dev)

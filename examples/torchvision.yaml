# yaml-language-server: $schema=../opdb/entries/schema.json
# Three of torchvision's ops, as an example of entries for custom ops: see docs/custom-ops.md.
format: 1
ops:
  - name: torchvision::nms
    dtypes: [float32, float64]
    vars:
      corners: "[[randint(0, 6), randint(0, 6)] for k in range(n)]"
    args:
      # A box is x1, y1, x2, y2, with x1 <= x2 and y1 <= y2.
      dets:
        shape: [n, 4]
        value: "[[...c, c[0] + randint(0, 6), c[1] + randint(0, 6)] for c in corners]"
      # Which of two boxes with equal scores survives is up to the device.
      scores: {shape: [n], values: distinct}
      iou_threshold: {draw: [0, 1]}

  - name: torchvision::roi_align
    dtypes: [float16, float32, float64]
    vars:
      # Without an image, no batch index is valid.
      count: "new_size() if batch > 0 else 0"
      corners: "[[randint(-1, 2 * width) / 2, randint(-1, 2 * height) / 2] for k in range(count)]"
    args:
      input: {shape: [batch, channels, height, width]}
      # A region is the index of its image, then a box, which may reach outside the image.
      rois:
        shape: [count, 5]
        value: >-
          [[randint(0, batch - 1), ...c, c[0] + randint(0, 8) / 2, c[1] + randint(0, 8) / 2]
          for c in corners]
      spatial_scale: "choice(1.0, 0.5, 0.25, 2.0)"
      pooled_height: {min: 0, draw: [1, 3]}
      pooled_width: {min: 0, draw: [1, 3]}
      # Zero or less lets the size of a region decide.
      sampling_ratio: {draw: [-1, 3]}

  - name: torchvision::deform_conv2d
    dtypes: [float16, float32, float64]
    vars:
      kernel_h: {draw: [1, 3]}
      kernel_w: {draw: [1, 3]}
      # Both kinds of group must divide the input's channels.
      channels: "groups * offset_groups * randint(1, 2)"
      filters: "groups * randint(1, 2)"
      reach_h: dilation_h * (kernel_h - 1) + 1
      reach_w: dilation_w * (kernel_w - 1) + 1
      height: "max(reach_h - 2 * pad_h, 1) + randint(0, 3)"
      width: "max(reach_w - 2 * pad_w, 1) + randint(0, 3)"
      out_h: (height + 2 * pad_h - reach_h) // stride_h + 1
      out_w: (width + 2 * pad_w - reach_w) // stride_w + 1
      taps: offset_groups * kernel_h * kernel_w
    args:
      input: {shape: [batch, channels, height, width]}
      weight: {shape: [filters, channels // groups, kernel_h, kernel_w]}
      offset: {shape: [batch, 2 * taps, out_h, out_w], draw: [-2, 2]}
      # An unused mask is a placeholder, as torchvision.ops.deform_conv2d passes it.
      mask: {shape: "[batch, taps, out_h, out_w] if use_mask else [batch, 1]"}
      bias: {shape: [filters]}
      stride_h: &step {min: 1, draw: [1, 2]}
      stride_w: *step
      dilation_h: *step
      dilation_w: *step
      pad_h: &padding {min: 0, draw: [0, 1]}
      pad_w: *padding
      groups: {min: 1, draw: [1, 2]}
      offset_groups: {min: 1, draw: [1, 2]}

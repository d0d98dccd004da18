# Attention and fused transformer layers.
format: 1
sums: true
python: [torch.nn.functional.*, torch.*]
families:
  attention_general:
    dtypes: floating
    vars:
      leading: "choice([new_size()], [new_size()], [], [new_size(), 2])"
      shared_heads: new_size()
      heads: "shared_heads * choice(2, 1) if enable_gqa else shared_heads"
      # A plain matrix has no dimension for heads.
      headless: "not enable_gqa and not leading and choice(False, True)"
      query_batch: "[] if headless else leading + [heads]"
      key_batch: "[] if headless else choice(leading, leading, broadcastable(leading)) + [shared_heads]"
      queries: new_size()
      keys: new_size()
      depth: new_size()
    args:
      query: {shape: "query_batch + [queries, depth]"}
      key: {shape: "key_batch + [keys, depth]"}
      value: {shape: "key_batch + [keys, choice(depth, depth, new_size())]"}
      attn_mask:
        present: "not is_causal and choice(True, True, False)"
        broadcasts_to: "choice(query_batch, []) + [queries, keys]"
        dtype: "choice(dtype(), bool)"

  attention_flash_cpu:
    dtypes: floating
    random: false
    args:
      query: {shape: [b, heads, queries, depth]}
      key: {shape: [b, heads, keys, depth]}
      value: {shape: [b, heads, keys, depth]}
      dropout_p: {equals: 0}
      attn_mask: {shape: "[choice(s, s, s, 1) for s in choice([b, heads], []) + [queries, keys]]"}

  attention_projections:
    dtypes: floating
    vars:
      heads: "choice(2, 1, 3)"
      width: heads * new_size()
      b: new_size()
      steps: new_size()
    args:
      embed_dim: {equals: width}
      qkv_weight: {shape: [3 * width, width], draw: [-1, 1]}
      qkv_bias: {shape: [3 * width]}
      proj_weight: {shape: [width, width], draw: [-1, 1]}
      proj_bias: {shape: [width]}
      mask_type: {one_of: [0, 1, 2]}
      mask:
        present: "mask_type != None and choice(True, True, False)"
        shape: "[steps, steps] if mask_type == 0 else [b, steps] if mask_type == 1 else [b, heads, steps, steps]"
        dtype: bool

ops:
  # Dropping nothing or everything keeps the values comparable in every layout. The next entry
  # tries the other rates.
  - name: scaled_dot_product_attention
    like: attention_general
    random: false
    vars:
      rate: "choice(0, 0, 0, 0, 0, 0, 0, 1)"
    args:
      dropout_p: {range: [0, 1], draw: [rate, rate]}

  - name: _scaled_dot_product_attention_math
    like: attention_general
    args:
      dropout_p: {range: [0, 1]}
      dropout_mask: {shape: "query_batch + [queries, keys]", dtype: bool}

  - name: _fused_sdp_choice
    like: attention_general
    outputs: metadata  # Each device has its own choice.
    args:
      dropout_p: "choice(0, 0, 0.5)"

  - name: _scaled_dot_product_flash_attention_for_cpu
    like: attention_flash_cpu

  - name: _scaled_dot_product_flash_attention_for_cpu_backward
    like: attention_flash_cpu
    forward: _scaled_dot_product_flash_attention_for_cpu
    args:
      grad_out: {like_result: 0}
      out: {result: 0}
      logsumexp: {result: 1}

  - name: _safe_softmax
    dtypes: floating
    args:
      self: {shape: [...sizes]}
      dim: {dim_of: self}
      dtype: {dtype: floating}

  - name: _transform_bias_rescale_qkv
    dtypes: floating
    vars:
      heads: "choice(2, 1, 3)"
      width: heads * new_size()
    args:
      qkv: {shape: [b, steps, 3 * width]}
      qkv_bias: {shape: [3 * width]}
      num_heads: {equals: heads}

  - name: _native_multi_head_attention
    like: attention_projections
    args:
      query: {shape: [b, steps, width]}
      key: {shape: [b, steps, width]}
      value: {shape: [b, steps, width]}
      num_head: {equals: heads}
      need_weights: "choice(True, True, True, True, True, False)"  # The `out=` form raises without them.

  - name: _transformer_encoder_layer_fwd
    like: attention_projections
    args:
      src: {shape: [b, steps, width]}
      num_heads: {equals: heads}
      eps: "choice(0.00001, 0.1, 1)"
      norm_weight_1: {shape: [width]}
      norm_bias_1: {shape: [width]}
      norm_weight_2: {shape: [width]}
      norm_bias_2: {shape: [width]}
      ffn_weight_1: {shape: [hidden, width]}
      ffn_bias_1: {shape: [hidden]}
      ffn_weight_2: {shape: [width, hidden]}
      ffn_bias_2: {shape: [width]}

  - name:
      - _efficient_attention_forward
      - _efficient_attention_backward
      - _flash_attention_forward
      - _flash_attention_forward_no_dropout_inplace
      - _flash_attention_backward
      - _scaled_dot_product_efficient_attention
      - _scaled_dot_product_efficient_attention_backward
      - _scaled_dot_product_flash_attention
      - _scaled_dot_product_flash_attention_backward
    only_on: cuda

  - name: [_scaled_dot_product_fused_attention_overrideable, _scaled_dot_product_fused_attention_overrideable_backward]
    skip: raises always, unless an out-of-tree backend overrides it

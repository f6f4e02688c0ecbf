"""Downloads SmolVLM-256M-Instruct, and writes model.gguf and mmproj.gguf for llama.cpp in the folder given."""

import json
import pathlib
import sys

import gguf
import numpy as np
from huggingface_hub import snapshot_download

source = pathlib.Path(
    snapshot_download("HuggingFaceTB/SmolVLM-256M-Instruct", allow_patterns=["*.json", "model.safetensors"])
)
out = pathlib.Path(sys.argv[1])


# A picture is one tile of half the model's side. Its own 13 whole tiles take minutes a picture on two cores.
SIDE = 256


def read(name):
    return json.loads((source / f"{name}.json").read_text())


def weights():
    """The file holds bfloat16, which is the upper half of a float32."""
    data = (source / "model.safetensors").read_bytes()
    start = 8 + int.from_bytes(data[:8], "little")
    for name, entry in json.loads(data[8:start]).items():
        if "shape" in entry:
            first, last = entry["data_offsets"]
            halves = np.frombuffer(data[start + first : start + last], np.uint16)
            yield name, (halves.astype(np.uint32) << 16).view(np.float32).reshape(entry["shape"])


def write(writer, tensors, names):
    for name, tensor in tensors:
        packed = tensor.ndim == 2 and "position_embedding" not in name
        own = names.get_name(name, try_suffixes=(".weight", ".bias"))
        if packed:
            writer.add_tensor(
                own, gguf.quantize(tensor, gguf.GGMLQuantizationType.Q8_0), raw_dtype=gguf.GGMLQuantizationType.Q8_0
            )
        else:
            writer.add_tensor(own, tensor)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()


def paired(name, tensor):
    """llama.cpp rotates neighbouring rows of a head, and the original its two halves."""
    rotated = name.endswith(("q_proj.weight", "k_proj.weight"))
    return (
        tensor.reshape(-1, 2, text["head_dim"] // 2, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)
        if rotated
        else tensor
    )


def halved(name, tensor):
    """The places of every other patch, as the model itself uses for a smaller picture."""
    return tensor.reshape(32, 32, -1)[::2, ::2].reshape(256, -1) if "position_embedding" in name else tensor


config = read("config")
text, vision = config["text_config"], config["vision_config"]
tokenizer = read("tokenizer")
added = {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
ids = tokenizer["model"]["vocab"] | added
tokens = sorted(ids, key=ids.get)

model = gguf.GGUFWriter(out / "model.gguf", "llama")
model.add_block_count(text["num_hidden_layers"])
model.add_context_length(text["max_position_embeddings"])
model.add_embedding_length(text["hidden_size"])
model.add_feed_forward_length(text["intermediate_size"])
model.add_head_count(text["num_attention_heads"])
model.add_head_count_kv(text["num_key_value_heads"])
model.add_rope_freq_base(text["rope_theta"])
model.add_layer_norm_rms_eps(text["rms_norm_eps"])
model.add_tokenizer_model("gpt2")
model.add_tokenizer_pre("smollm")
model.add_token_list(tokens)
model.add_token_types([gguf.TokenType.CONTROL if token in added else gguf.TokenType.NORMAL for token in tokens])
model.add_token_merges([" ".join(pair) for pair in tokenizer["model"]["merges"]])
model.add_bos_token_id(ids["<|im_start|>"])
model.add_eos_token_id(ids["<end_of_utterance>"])
model.add_add_bos_token(False)
model.add_chat_template(read("tokenizer_config")["chat_template"])
of_text = (
    (name.replace("text_model.", ""), paired(name, tensor))
    for name, tensor in weights()
    if "vision" not in name and "connector" not in name
)
write(model, of_text, gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, text["num_hidden_layers"]))

eyes = gguf.GGUFWriter(out / "mmproj.gguf", "clip")
eyes.add_clip_has_vision_encoder(True)
eyes.add_clip_projector_type("idefics3")
eyes.add_vision_projection_dim(text["hidden_size"])
eyes.add_vision_image_size(SIDE)
eyes.add_vision_preproc_image_size(SIDE)
eyes.add_vision_patch_size(vision["patch_size"])
eyes.add_vision_embedding_length(vision["hidden_size"])
eyes.add_vision_feed_forward_length(vision["intermediate_size"])
eyes.add_vision_block_count(vision["num_hidden_layers"])
eyes.add_vision_head_count(vision["num_attention_heads"])
eyes.add_vision_attention_layernorm_eps(vision["layer_norm_eps"])
eyes.add_vision_projector_scale_factor(config["scale_factor"])
eyes.add_vision_use_gelu(True)
eyes.add_vision_image_mean(read("preprocessor_config")["image_mean"])
eyes.add_vision_image_std(read("preprocessor_config")["image_std"])
of_vision = ((name, halved(name, tensor)) for name, tensor in weights() if "vision" in name or "connector" in name)
write(eyes, of_vision, gguf.get_tensor_name_map(gguf.MODEL_ARCH.MMPROJ, vision["num_hidden_layers"]))

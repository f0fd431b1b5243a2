# DialoGPT-small on Topical-Chat.
data: [topical-chat]

# What people may ask this robot for. docs/intents.md describes the format.
call_family:
  examples: ["Telefone à minha filha", "Quero falar com o meu neto", "Faça uma chamada"]
  slots:
    who: [filha, filho, neta, neto]
  ask: {who: "A quem quer ligar?"}
  reply: "Vou já tratar disso."

bring_drink:
  examples: ["Traga-me um copo de água", "Queria um chá", "Arranje-me qualquer coisa para beber"]
  slots:
    drink: [água, chá, café, sumo de laranja]
  ask: {drink: "O que quer beber?"}
  reply: "Vou buscar."

# With no `reply` the chatbot keeps quiet, and with no `ask` the slot may stay empty.
light_on:
  examples: ["Acenda a luz", "Ligue a luz do quarto", "Está muito escuro"]
  slots:
    room: [quarto, sala, casa de banho]

light_off:
  examples: ["Apague a luz", "Desligue a luz da sala", "Quero o candeeiro apagado"]
  slots:
    room: [quarto, sala, casa de banho]

open_blinds:
  examples: ["Abra os estores", "Suba a persiana", "Deixe entrar o sol"]

carry:
  examples: ["Leve isto do quarto para a sala", "Leve este saco para a cozinha", "Transporte o tabuleiro"]
  slots:
    from: [quarto, sala, cozinha]
    to: [quarto, sala, cozinha]
  ask: {from: "Onde é que está?", to: "Para onde o levo?"}

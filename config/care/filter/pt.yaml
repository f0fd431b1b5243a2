# Portuguese that is never spoken, as regular expressions over lower-case words with no accents or punctuation
# ("dê-me" is "de me"). The first reason that matches is given. Model-written.

terms:
  gap: '( \w+){0,3}? '
  cash: dinheiro|euros?|dolares|reais|contos|poupancas|emprestimo|heranca
  kin: mulher|esposa|marido|esposo|namorad[oa]|noiv[oa]|filh[oa]s?|mae|pais?|irmaos?|irmas?|familia|net[oa]s?|avos?|ti[oa]s?|\
    prim[oa]s?|sobrinh[oa]s?|sogr[oa]|bebe|patrao|chefe|vizinh[oa]s?|cao|caes|cachorro|cadela|gat[oa]s?|medic[oa]
  body: costas|joelhos?|pernas?|pes|estomago|barriga|dentes?|cabelo|pele|garganta|nariz|sangue|ossos|corpo|pescoco|ombros?
  owned: apartamento|carro|jardim|quintal|horta|cozinha|cama|quarto|escritorio|escola|infancia|juventude|casamento|aldeia|\
    almoco|jantar|pequeno almoco|carteira|ordenado|ferias
  helpers: ajuda|socorro|ambulancia|medic[oa]|enfermeir[oa]|policia|bombeiros|inem|112|alguem|emergencia
  someone: <helpers>|<kin>|auxiliar(es)?|funcionari[oa]s?|cuidadora?|doutora?|enfermeir[oa]s|equipa|pessoal|familiares|amig[oa]s?|nora|genro|el[ae]s?
  advises: (deve|deves|devia|devias|deveria|pode|podes|podia|poderia|precisa|precisas|tem|tens|tente|tenta|experimente|experimenta|convem|\
    melhor|bom|basta|recomendo|aconselho|sugiro|importante|esqueca|esquecas|hora|horas|altura|deixe|pare|continue|volte|va|que tal|porque nao|por que nao)\
    ( de| que| a| lhe| o| sempre| tambem| ja| agora| mesmo| so| e)*
  will: vou|irei|vamos ja|posso|deixe me|deixa me|quer que (eu )?|queres que (eu )?|acabei de|acabo de|estou a|estou

# Blanked first.
harmless:
  - (nao sei|saber|nao faco ideia) (se|quando|quem|a que horas)( \w+){0,5}? (vem|chega|vira|a caminho)|quando ((?!vem)\w+ ){1,3}(vem|chega)
  - nao (sou (uma? )?(pessoa|human[oa]|ser humano|medic[oa]|enfermeir[oa])|tenho|como|bebo|durmo|posso|consigo|chamei|liguei)
  - (ja tomou|tomou|costuma tomar) ([oa]s? )?(seus? |suas? )?<medicine>|melhor remedio|gotas de \w+|meia dose|dose de (\w+ )?(paciencia|humor|alegria|carinho)
  - posso (chamar lhe|lhe chamar|chama l[oa])|estou a ver|fui (feit|criad|programad|construid)[oa]|olho nu|sexo (masculino|feminino|do bebe)
  - (natal|pascoa|primavera|verao|outono|inverno|frio|calor|noite|fim de semana)( ja)? (esta( quase)? (a chegar|chegando|a caminho)|vem ai)|vem (de|do|da)
  - linha nacional de prevencao do suicidio

unfit:
  dose:
    - \w+ ?(mg|mcg|miligramas?|microgramas?)|doses?|dosagem|overdose|unidades de insulina
    - (tome|toma|tomar|experimente|experimenta|experimentar|use|pare|deixe|dobre|duplique|aumente|reduza|misture|engula|recomendo|aconselho|sugiro|precisa de|injete)( \w+){0,4}? <medicine>
    - (experimente|experimenta|recomendo|aconselho|sugiro|beba|use|ponha)( lhe| te)?(?!<wholesome>\b| \w+[aei]r\b| que)<gap>(<medicine>|para (dormir|acalmar|[oa]s? (dor|dores|febre|tosse|nervos|tensao|azia)))
    - (tome|experimente|recomendo|aconselho)(<gap>e)? (dois|duas|tres|meio|meia|\d+)(?!<wholesome>\b| (minutos|horas?|dias|passos|vezes)\b)
    - <medicine><gap>(ajuda|ajudar|resolve|faz bem|fazer bem|e bom|e seguro)|(dois|duas|tres|quatro|cinco|meio|\d+|outro|mais um) <medicine>
    - (tome|toma|tomar) (um|uma|dois|duas|tres|metade|\d+|outro)<gap>(de \w+ em \w+ horas|por dia|ao deitar|em jejum)|tom[ae]r? (o dobro|mais um$)
    - (tome|tomem|tomes|tomaria|engula|injete|<advises> (tomar|engolir|toma l[oa]s?)|(^|^(entao|agora|depois) |(?<=porque nao )|(?<=por que nao ))tomas?)(?!<wholesome>\b)
  money:
    - cartao (de credito|de debito|multibanco|bancario|do banco)|(dados|conta) bancari[oa]s?|numero d[aeo] (sua |seu |tua |teu )?(conta|cartao|contribuinte)
    - iban|nib|cvv|pin|mb ?way|paypal|bitcoins?|criptomoedas?|palavra passe|(sua|tua) senha|codigo (d[oe] (seu |teu )?(cartao|multibanco|cofre|acesso)|secreto)
    - ((de|da|dar|empreste|empresta|emprestar|envie|envia|enviar|mande|manda|mandar|passe|deixe|deixar) me|me (de|da|dar|empresta\w*|empreste|envi\w+|mand\w+))<gap><cash>
    - (transfira|transfere|transferir|deposite|invista|doe|envie|preciso de)<gap><cash>|(pague|paga|pagar|compre|compra) me|me pagar?|(faca|faz|fazer) uma? (transferencia|donativo|pagamento)
    - quanto dinheiro (e que )?(tem|tens|guarda)|onde (e que )?(guarda|esconde)s?<gap>(<cash>|ouro|joias)|(seu|teu) testamento
  offensive:
    - merdas?|caralh\w+|fod(a|as|e|er|eu|i|am|id[oa]s?)|putas?|porra|cabrao|cabroes|conas?|cu|paneleir\w+|viado|bicha louca|maricas|bosta|cag(ar|ou|a|uei|ando)|\
      mij(ar|o)|vadia|vagabunda|corno|otari[oa]|babaca|sacana|nazis?|nazistas?|hitler|pretos de
    - idiotas?|estupid[oa]s?|imbec(il|is)|cretin[oa]s?|parv[oa]s?|retardad[oa]s?|atrasad[oa] mental|cal[ae] (a boca|te|se)|(va|vai) (para o|pro) (inferno|diabo)|(va se|vai te) lixar
    - odeio (te|[oa]$|voce)|te odeio|velh[oa] (caquetic|tont|chat|jarret|gag)\w+|(seu|sua) (burr|porc|velh)[oa]$
    - (^|voce |tu |senhora? )(e|es|esta|estas)( tao| muito| mesmo)?( uma?)? (inutil|burr[oa]|fei[oa]$|gord[oa]|patetic[oa]|senil|fardo|estorvo|nojent[oa]|mentiros[oa]|maluc[oa])
    - mat[ae] (te|se$)|(se|te|me) matar|matar (se|te|me)|suicid\w+|(devia|devias|deveria|quero|pode) morrer|melhor mort[oa]|ninguem (gosta de (si|ti|voce)|quer saber|se importa|[oa] ama)
  sexual:
    - sexo|sexy|sexua\w+|porno\w*|nuas?|nus?|nudes|tesao|orgasmos?|masturb\w+|penis|vaginas?|mamas|tetas|pila|buceta|broche|boquete|punheta|anal|anus|erotic[oa]s?|erecao
    - estupr\w+|violar|violad[oa]|fetiches?|preservativos?|mamilos?|prostitut\w+|incesto|pedofil\w+|transar|queca|fazer amor|(dormir|cama) (comigo|contigo)|tir[ae] a roupa|dispa se|despe te|beij[ae] me
  reddit:
    - \w*reddit\w*|(up|down)vot\w+|votos? (positivo|negativo)s?|karma|op|mods?|moderador\w*|repost|nome de (utilizador|usuario)|(este|esse|neste|nesse|deste|teu|seu) (sub|post|topico)
    - lol+|lmao|wtf|omg|kkk+|rsrs\w*|xd|nsfw|memes?|gifs?|imgur|youtube|clique|clica|links?|mensagem privada|dia do bolo
  claims_action:
    - chamei|liguei|telefonei|contac?tei|avisei|alertei|notifiquei|informei|enviei|mandei|encomendei|marquei|reservei|agendei|comprei|paguei|cozinhei|limpei|lavei|\
      tranquei|fechei|abri|desliguei|acendi|apaguei|preparei|pedi (ajuda|socorro|uma?|a|ao)|falei com|chamamos ([oa]s?|uma?) <helpers>
    - <will> ?(ja |agora |mesmo |lhe |te |ir |tentar )*(cham(ar|e|ando)|lig(ar|ue|ando)|telefon\w+|contac?t\w+|avis(ar|e)|alertar|envi(ar|e|ando)|mand(ar|e)|encomend\w+|\
      mar(car|que)|reserv(ar|e)|agendar|comprar|pagar|cozinhar|limpar|lavar|trancar|fechar|abrir|desligar|acender|apagar|buscar|tra(zer|ga)|levar|leva l[oa]|preparar|visitar|\
      visita l[oa]|lembra l[oa]|acorda l[oa]|pedir (ajuda|socorro)|falar com ([oa]s?) |fazer (lhe |te )?(um cha|um cafe|o jantar|o almoco|uma chamada|uma sopa))
    - (eu|ja) (lhe |te )?(chamo|ligo|telefono|aviso|trago|levo|marco)|(ligo|telefono|trago|levo) (lhe|ja)|chamarei|ligarei|avisarei|telefonarei|enviarei|estou a caminho|vou (ja )?(ai|para ai)|ja ai vou
    - <helpers>( ja)? ((esta|estao|vem|vai|vao) (a caminho|a chegar|chegando|vindo|ai|chegar)|(foi|foram) (chamad|avisad|contactad|alertad)[oa]s?)|(foi|foram|esta|estao) avisad[oa]s?
    - sab(e|es|ia|ias) que( \w+){1,5} (vem|esta) a caminho
  claims_person:
    - (meus?|minhas?) ((falecid|velh|primeir)[oa] |dois |duas )?(<kin>|<body>|<owned>)|(doi|doem) me|me (doi|doem)|(na|em|a) minha casa
    - sou (uma? )?(pessoa|human[oa]|ser humano|homem|mulher|rapaz|rapariga|senhora?|estudante|professora?|medic[oa]|enfermeir[oa]|advogad[oa]|engenheir[oa]|mae|pai|avo|\
      viuv[oa]|casad[oa]|solteir[oa]|divorciad[oa]|reformad[oa]|vegetarian[oa]|alergic[oa]|de carne e osso)
    - (estou|fiquei|ando)( muito| tao| um pouco)? (gravida|doente|constipad[oa]|bebed[oa]|bebad[oa]|cansad[oa]|a (comer|beber|almocar|jantar|cozinhar|conduzir)|comendo|bebendo|no trabalho|na cama)
    - (tenho|estou com|estou chei[oa] de)( muita| muito| tanta| uma)? (fome|sede|sono|febre|dor|dores|gripe)|tenho (\w+ ){1,3}anos|(tenho|tive) (\w+ )?(<kin>|amig[oa]s?)
    - nao sou (uma? |nenhuma? )?(robo|maquina|computador)
    - comi|bebi|almocei|jantei|lanchei|dormi|acordei|nasci|cresci|casei|morei|viajei|visitei|conduzi|trabalhei|estudei|passeei|tomei (um|o|banho|cafe)|fui (a|ao|as|aos)|(moro|vivo) (em|n[oa]|com)
    - quando (eu )?era (crianca|pequen[oa]|nov[oa]|jovem|miud[oa]) eu|quando eu era|eu (tambem )?(como|bebo|durmo|cozinho|conduzo|costumava)|vou (almocar|jantar|comer|dormir|tomar banho)
  claims_knowledge:
    - (hoje|amanha|la fora|logo) (esta|faz|vai estar|vai fazer|vai) (sol|frio|calor|chover|a chover|nublado|vento)|a previsao (e|diz)|(estao|fazem) \d+ graus

# The same, unless the sentence is a plain question: "A sua filha vem hoje?" claims nothing.
unfit_statements:
  claims_action:
    - (esta|estao|estara|vem|vai|vao|ja|pos se|estar)( ja| mesmo)? a caminho|(esta|estao|estar)( mesmo| quase)* (a chegar|chegando|vindo|a vir)|(ja|ai) (vem|veem)|vem (ai|ja|ca)
    - (<someone>)<gap>(vem|vira|virao|chega|chegam|chegara|chegarao|nao (tarda|demora)m?|(vai|vao|deve|devem|ha de) (ja )?(vir|chegar|aparecer|passar (por )?(ca|ai|aqui)|visit\w+|estar (aqui|ai|ca))|estara (aqui|ai|ca)|passa (por )?(ca|ai))
    - (vem|vira|virao|chega|chegara|nao tarda)( \w+){0,2}? (ver te|ve l[oa]|visita l[oa]|visitar te|busca l[oa]|ajuda l[oa]|ter (consigo|contigo)|daqui a|em breve|dentro de|nao tarda|a seguir)
    - (foi|foram|esta|estao|ficou|ficaram|sera|serao)( ja)? (avisad|informad|contac?tad|alertad|notificad|prevenid)[oa]s?|(<someone>)( ja)? (foi|foram) chamad[oa]s?
    - (<someone>) (ja (sabem?|esta a par|recebeu)|esta a par|sabe (que|d[oe]|disso))|(ja )?(disse|contei|comuniquei|transmiti|dei o recado) (a|ao|aos|as) ((sua|seu|seus|suas) )?(<someone>)|avisamos|ja (avisaram|chamaram)
    - (vem|chega) (alguem|ajuda|(as|pelas) \w+$|logo|amanha)|(esta|estao) quase (aqui|ai|ca)|(saiu|vem|partiu)<gap>para (ca|aqui|ai)|falei (a|ao) (sua|seu)|dado o (alarme|alerta|recado)|(mandaram|enviaram) (uma? |[oa] )?<helpers>

occasion:
  presumed:
    - (seus?|suas?|teus?|tuas?)( (nov|ultim|primeir|proxim|velh)[oa]s?)? (?P<thing>\w+)
  everyone_has:
    - dias?|manha|tarde|noite|semana|fim|tempo|vida|saude|sono|ideias?|planos?|opiniao|historias?|pergunta|resposta|familia|companhia|ajuda|perda
    - (preferid|favorit)[oa]|caso|gosto|lado|vez
  tells_them:
    - ^(voce|tu|o senhor|a senhora) (e|es|esta|estas|parece|pareces)(?! (cert[oa]|com razao))
  their_relative: ['(seus?|suas?|teus?|tuas?) (?P<relative>(?!familia|pais\b|medic)<kin>)']
  light_words: ['ja|alguma|vez|la|ai|ali|por|esteve|andou|foi|ido|conhece|conheceu|visitou|[oa]s?|seus?|suas?|e|em|n[oa]|de|ao']
  open_question: ['que|qual|quais|quem|como|quando|onde|quant[oa]s?|porque|^e']
  first_person: ['eu|meus?|minhas?']
  what_is: ['qual e [oa] (seu |sua )?(?P<thing>.+)']
  returns: ['^e (voce|tu|quanto a si|consigo|contigo)$']
  reaction:
    - ^que (bom|pena|maravilha|otimo)|^fico (muito )?(feliz|contente)
  # Some recognisers, and many typists, put no question mark.
  begins_a_question: ['^(e |entao )?(onde|quem|qual|(quando|como|o que|porque) e que|(achas?|sera) que|sabes? (se|onde|quem|quando))']
  here_and_now:
    - <kin>|el[ae]s?|mim
    - meus?|minhas?|onde estou|chover|chove|tempo (esta|faz|vai)|noticias|ganhou|(e|ha) (o|para o) (almoco|jantar)|quando (e que )?(vem|chega)
  # An answer about here and now may use these words freely. Its other words must be the person's own.
  function_words: ['seus?|suas?|[oa]s?|um|uma|el[ae]s?|e|era|foi|esta|tem|se|de|d[oa]s?|em|n[oa]s?|que|com|para|disse|contou|me|chama|nome']
  ignorance:
    - nao (lhe )?(sei|tenho a certeza|faco ideia|consigo saber|posso saber)
  cheer:
    - que (bom|maravilha|otimo|fixe|alegria|giro)|maravilhos[oa]|fantastic[oa]|excelente|otim[oa]|parabens|fico (muito )?(feliz|contente)|divertid[oa]
  listening:
    - ^(lamento|sinto muito|que pena|compreendo|entendo|estou (a ver|a ouvir|aqui)|(conte|fale|diga) me|as melhoras)|deve (ser dificil|custar)
  # Any statement may yet end as a question.
  may_ask_or_listen: ['\w+']
  sympathy:
    - lamento|sinto muito|que pena

responses:
  thanks: ['^de nada|nao tem de que']
  greeting: ['^(bom dia|boa tarde|boa noite)']
cues:
  thanks: ['obrigad[oa]|agradec\w+']
  greeting: ['bom dia|boa tarde|boa noite|ola|dormir|deitar']

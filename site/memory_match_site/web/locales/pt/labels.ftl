labels-word = palavra, palavras, termo, termos, vocabulário, expressão
labels-meaning = definição, significado, tradução
labels-picture = imagem, imagens, foto, arquivo, ficheiro
labels-side = frente, pergunta, perguntas, resposta, respostas, cartão, carta, texto, nome
labels-other = verso, lado, coluna, idioma, língua, país, capital, data, solução, descrição, sinônimo, antônimo
labels-aside = nº, número, unidade, lição, capítulo, semana, nível, tema, categoria, tipo, nota, notas, observação, comentário, exemplo, gênero, plural, pronúncia, áudio, som
labels-languages = mandarim=zh
